SECONDS ?= 60
BASE ?= main

.PHONY: check test replay mutate census fuzz bench

check: replay mutate test census fuzz

test:
	tempter diff solver.c

replay:
	tempter replay corpus solver.c --junit report.xml

mutate:
	tempter mutate solver.c corpus --report mutants.json

census:
	tempter census solver.c --rows 4 --cols 4

fuzz:
	tempter fuzz solver.c --seeds corpus --time $(SECONDS)

bench:
	tempter bench solver.c --baseline git:$(BASE) --max-ratio 1.2 --time $(SECONDS)
