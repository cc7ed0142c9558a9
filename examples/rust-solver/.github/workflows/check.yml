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
      - run: rustup update stable && rustup default stable
      - run: cargo test
        env:
          TEMPTER_SEED: ${{ github.sha }}
      - run: cargo install cargo-fuzz --locked
      # A cache is never updated in place, so each run saves under a new key.
      - uses: actions/cache@v5
        with:
          path: fuzz/corpus
          key: fuzz-${{ github.run_id }}
          restore-keys: fuzz-
      # libFuzzer writes to the first folder, and only reads the second.
      - run: mkdir -p fuzz/corpus/solve && cargo fuzz run -s none solve fuzz/corpus/solve corpus -- -max_total_time=60 -timeout=10
      - if: github.event_name == 'pull_request'
        run: |
          cargo install --locked --git "$TEMPTER_GIT" tempter
          tempter bench src/solver.rs --baseline "git:origin/$GITHUB_BASE_REF" --max-ratio 1.2
        env:
          TEMPTER_GIT: ${{ vars.TEMPTER_GIT }}
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: findings
          path: |
            findings
            fuzz/artifacts
