name: Check

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - run: sudo apt-get update && sudo apt-get install --yes clang libclang-rt-dev
      - run: rustup update stable && cargo +stable install --locked --git "$TEMPTER_GIT" tempter
        env:
          TEMPTER_GIT: ${{ vars.TEMPTER_GIT }}
      # A cache is never updated in place, so each run saves under a new key.
      - uses: actions/cache@v5
        with:
          path: fuzz-corpus
          key: fuzz-${{ github.run_id }}
          restore-keys: fuzz-
      - run: make check
      - if: github.event_name == 'pull_request'
        run: make bench BASE="origin/$GITHUB_BASE_REF"
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: findings
          path: |
            findings
            mutants.json
