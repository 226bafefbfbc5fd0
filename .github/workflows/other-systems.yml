# This workflow has never been run. It has only been checked with actionlint.
name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Test and bundle (${{ matrix.system }}, Python ${{ matrix.python }})
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Set up and run the tests
        run: python packaging/launch.py test
      - name: Build the bundle, and check its commands and its compiled modules
        working-directory: packaging
        run: python -m bundles.build
      - uses: actions/upload-artifact@v4
        with:
          name: bundle-${{ runner.os }}-${{ matrix.python }}
          path: dist/prefgui-*
          if-no-files-found: error

  no-compiler:
    name: A clone without a C compiler (${{ matrix.system }})
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows-latest
            start: packaging\run.cmd
            python: .venv\Scripts\python.exe
          - system: macos-latest
            start: packaging/run
            python: .venv/bin/python
    env:
      # These hide the runner's compilers: the first on macOS, the second from setuptools on Windows.
      CC: no-such-compiler
      DISTUTILS_USE_SDK: "1"
    defaults:
      run:
        working-directory: Győző Загрузки
    steps:
      - uses: actions/checkout@v5
        with:
          path: Győző Загрузки
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Set up and play
        run: ${{ matrix.start }} arena expert club --deals 2
      - name: Zig was fetched
        run: ${{ matrix.python }} -m ziglang version
      - name: Every module is compiled
        run: ${{ matrix.python }} packaging/bundles/check_compiled.py
