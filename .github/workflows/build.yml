name: Test and package

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {runner: ubuntu-24.04, system: linux} # the oldest C library gives the most portable program
          - {runner: windows-latest, system: windows}
          - {runner: macos-latest, system: darwin}
          - {runner: macos-15-intel, system: darwin}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version: 1.26.x # go.mod gives only the oldest that will do
          check-latest: true
      - name: Test and lint
        if: matrix.system == 'linux'
        run: .ci/run
      - name: Install z3
        if: matrix.system == 'darwin'
        run: brew install z3
      - name: Test
        if: matrix.system != 'linux'
        run: go test -timeout 30m ./...
      - name: Package
        run: sh .scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v7
        with:
          name: pegsolitaire-${{ matrix.system }}-${{ runner.arch }}
          path: .build/dist/*
          include-hidden-files: true
          if-no-files-found: error
