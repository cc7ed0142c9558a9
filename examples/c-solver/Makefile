SECONDS ?= 60

.PHONY: check test replay census fuzz

check: replay test census fuzz

test:
	tempter diff solver.c

replay:
	tempter replay corpus solver.c --junit report.xml

census:
	tempter census solver.c --rows 4 --cols 4

fuzz:
	tempter fuzz solver.c --seeds corpus --time $(SECONDS)
