# This file has been linted with actionlint, but never run.
name: Build, test and package

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: linux, runner: ubuntu-24.04, packaging: package}
          - {system: windows, runner: windows-2022, packaging: bundle}
          - {system: macos, runner: macos-15, packaging: bundle}
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - if: runner.os == 'Windows'
        run: command -v make || choco install make --no-progress
      - run: make build
      - run: make test
      - run: make ${{ matrix.packaging }}
      - uses: actions/upload-artifact@v4
        with:
          name: puzzlebench-${{ matrix.system }}
          path: .build/dist/*
          include-hidden-files: true
          if-no-files-found: error
