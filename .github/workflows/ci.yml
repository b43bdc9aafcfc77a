# Runs .ci/run on each pull request: the tests, the lint, the page in three browsers and the sanitizers.
name: CI

on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # Debian 12, whose Chromium and Firefox are not snaps as Ubuntu's are, with the Node 20 or later that Playwright needs.
    container: node:24-bookworm
    env:
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # ./run installs Emscripten with micromamba, and all else with apt.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run
