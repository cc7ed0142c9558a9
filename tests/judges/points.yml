# Configs with the points that their judge gives. `tests/cli/points.rs` holds `grade` to them, and `dmoj_points.py`
# the real DMOJ judge. The others are from the scoring code of Hydro and UOJ, and from Luogu's manual.
#
# `points` are those of a correct program, and then of one that fails only the first test, the second, and so on.
# With `refused`, `grade` must give no marks, and name that.

- rule: pretests run first, and a failure there ends the run
  name: init.yml
  config: |
    pretest_test_cases: [{in: 1.in, out: 1.out, points: 0}]
    test_cases:
    - {points: 30, batched: [{in: 2.in, out: 2.out}]}
    - {points: 70, batched: [{in: 3.in, out: 3.out}, {in: 4.in, out: 4.out}]}
  tests: ['1', '2', '3', '4']
  points: [100, 0, 70, 30, 30]

- rule: names make batches
  name: init.yml
  config: |
    archive: data.zip
  tests: ['bone.1-1', 'bone.1-2', 'bone.2-1', 'bone.2-2']
  points: [2, 1, 1, 1, 1]

- rule: the points at the top are each test's
  name: init.yml
  config: |
    archive: data.zip
    points: 5
  tests: ['1', '2', '3', '4']
  points: [20, 15, 15, 15, 15]

- rule: a list of points
  name: init.yml
  config: |
    archive: data.zip
    test_cases: {case_points: [10, 20, 30, 40]}
  tests: ['1', '2', '3', '4']
  points: [100, 90, 80, 70, 60]

- rule: a comment after the archive
  name: init.yml
  config: |
    archive: data.zip  # all tests
    test_cases: [{in: 1.in, out: 1.out}, {in: 2.in, out: 2.out}, {in: 3.in, out: 3.out}, {in: 4.in, out: 4.out}]
  tests: ['1', '2', '3', '4']
  points: [4, 3, 3, 3, 3]

- rule: a skipped batch worth 0 does not end the run
  name: init.yml
  config: |
    test_cases:
    - {points: 20, batched: [{in: 1.in, out: 1.out}]}
    - {points: 0, dependencies: [1], batched: [{in: 2.in, out: 2.out}]}
    - {points: 80, batched: [{in: 3.in, out: 3.out}, {in: 4.in, out: 4.out}]}
  tests: ['1', '2', '3', '4']
  points: [100, 80, 20, 20, 20]

- rule: a test worth 0 ends the run inside a batch
  name: init.yml
  config: |
    test_cases:
    - {points: 40, batched: [{in: 1.in, out: 1.out, points: 0}, {in: 2.in, out: 2.out}]}
    - {points: 60, batched: [{in: 3.in, out: 3.out}, {in: 4.in, out: 4.out}]}
  tests: ['1', '2', '3', '4']
  refused: 'points: 0'

- rule: only a batch has dependencies
  name: init.yml
  config: |
    test_cases:
    - {points: 20, batched: [{in: 1.in, out: 1.out}, {in: 2.in, out: 2.out}]}
    - {in: 3.in, out: 3.out, points: 40, dependencies: [1]}
    - {in: 4.in, out: 4.out, points: 40}
  tests: ['1', '2', '3', '4']
  points: [100, 80, 80, 60, 60]

- rule: a misspelt key
  name: init.yml
  config: |
    test_cases: [{in: 1.in, out: 1.out, ponits: 5}]
  tests: ['1', '2', '3', '4']
  refused: 'ponits'

- rule: names make subtasks
  name: config.yaml
  config: |
    time: 1s
  tests: ['1-1', '1-2', '2-1', '2-2']
  points: [100, 50, 50, 50, 50]

- rule: cases win over subtasks
  name: config.yaml
  config: |
    cases: [{input: 1.in, output: 1.out}, {input: 2.in, output: 2.out}, {input: 3.in, output: 3.out}, {input: 4.in, output: 4.out}]
    subtasks: [{score: 100, cases: [{input: 1.in, output: 1.out}, {input: 2.in, output: 2.out}, {input: 3.in, output: 3.out}, {input: 4.in, output: 4.out}]}]
  tests: ['1', '2', '3', '4']
  points: [100, 75, 75, 75, 75]

- rule: an unknown id is ignored
  name: config.yaml
  config: |
    subtasks:
    - {score: 40, cases: [{input: 1.in, output: 1.out}, {input: 2.in, output: 2.out}]}
    - {score: 60, if: [0], cases: [{input: 3.in, output: 3.out}, {input: 4.in, output: 4.out}]}
  tests: ['1', '2', '3', '4']
  points: [100, 60, 60, 40, 40]

- rule: a number may be quoted
  name: config.yaml
  config: |
    subtasks:
    - {id: 1, score: 40, cases: [{input: 1.in, output: 1.out}, {input: 2.in, output: 2.out}]}
    - {id: 2, score: 60, if: ['1'], cases: [{input: 3.in, output: 3.out}, {input: 4.in, output: 4.out}]}
  tests: ['1', '2', '3', '4']
  points: [100, 0, 0, 40, 40]

- rule: a subtask's score caps its cases'
  name: config.yaml
  config: |
    subtasks:
    - {score: 40, type: min, cases: [{input: 1.in, score: 50}, {input: 2.in, score: 50}]}
    - {score: 60, cases: [{input: 3.in, output: 3.out}, {input: 4.in, output: 4.out}]}
  tests: ['1', '2', '3', '4']
  points: [100, 60, 60, 40, 40]

- rule: the older kind of config
  name: config.ini
  config: |
    4
    1.in|1.out|1|10|32768
    2.in|2.out|1|20|32768
    3.in|3.out|1|30|32768
    4.in|4.out|1|40|32768
  tests: ['1', '2', '3', '4']
  refused: 'config.ini'

- rule: a key with no number is the default
  name: problem.conf
  config: |
    use_builtin_judger on
    input_pre a
    input_suf in
    output_pre a
    output_suf out
    n_tests 4
    point_score 20
    point_score_4 40
  tests: ['a1', 'a2', 'a3', 'a4']
  points: [100, 80, 80, 80, 60]

- rule: a lone subtask takes every test
  name: problem.conf
  config: |
    use_builtin_judger on
    input_pre a
    input_suf in
    output_pre a
    output_suf out
    n_tests 4
    n_subtasks 1
    subtask_end_1 3
    subtask_score_1 100
  tests: ['a1', 'a2', 'a3', 'a4']
  points: [100, 0, 0, 0, 0]

- rule: subtasks are numbered from 0
  name: config.yml
  config: |
    1.in: {score: 40, subtaskId: 0}
    2.in: {score: 40, subtaskId: 0}
    3.in: {score: 60, subtaskId: 1}
    4.in: {score: 60, subtaskId: 1}
  tests: ['1', '2', '3', '4']
  points: [100, 60, 60, 40, 40]

- rule: a limit that is a list
  name: config.yaml
  config: |
    time: [200ms]
  tests: ['1', '2', '3', '4']
  refused: '`time`'

- rule: a file in no subtask
  name: config.yml
  config: |
    1.in: {score: 100, subtaskId: 1}
    2.in: {score: 100}
  tests: ['1', '2']
  refused: subtaskId
