name: Nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        target: [differential, stages, invariants, reader, generator, shrinker]
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable
      # A cache is never updated in place, so each run saves under a new key.
      - uses: actions/cache@v5
        with:
          path: fuzz/corpus
          key: fuzz-${{ matrix.target }}-${{ github.run_id }}
          restore-keys: fuzz-${{ matrix.target }}-
      - run: scripts/fuzz 1800 ${{ matrix.target }}
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: findings-${{ matrix.target }}
          path: |
            findings
            fuzz/artifacts

  newest-compilers:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/compilers

  shards:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable
      - run: cargo run --release --locked -- diff --seed "$GITHUB_RUN_ID" --count 20000000 --shard "$SHARD"
      - run: cargo run --release --locked -- census --rows 5 --cols 5 --solver fast --shard "$SHARD"
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: findings-shard-${{ matrix.shard }}
          path: findings
