# Both scripts on Debian 12, and the slow languages on the other systems. It runs on request, and before a release.
name: Full

on:
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  debian:
    strategy:
      fail-fast: false
      matrix:
        script: [run, full]
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      image: rust:1.95-bookworm
      # Swift's tests mount the checkout into another root.
      options: --privileged
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install micromamba
        run: |
          curl -fsSL -o /usr/local/bin/micromamba https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-linux-64
          chmod +x /usr/local/bin/micromamba
      - run: git config --global --add safe.directory "*"
      - run: .ci/${{ matrix.script }}

  slow-languages:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: "10.0"
      - name: Install Kotlin
        if: runner.os == 'macOS'
        run: brew install kotlin
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --locked --test check -- --ignored
        env:
          DROPWALK_NO_SKIP: 1
          DROPWALK_MAY_SKIP: ${{ runner.os == 'Windows' && 'swift' || '' }}
