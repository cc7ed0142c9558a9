name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  # The lints use the version of Rust that scripts/tools names, so a new clippy cannot break them.
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/tempter-ci
            ~/.cargo/registry
          key: ci-${{ hashFiles('Cargo.lock', 'scripts/tools') }}
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: findings
          path: |
            findings
            fuzz/artifacts
          if-no-files-found: ignore

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable
      - run: cargo test --locked
        env:
          TEMPTER_TEST_ALL: "1"
