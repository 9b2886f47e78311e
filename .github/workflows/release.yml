# Runs every test, then builds each system's wheel and archive. They are kept with the run; nothing is published.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  full:
    uses: ./.github/workflows/full.yml

  build:
    needs: [test, full]
    strategy:
      fail-fast: false
      matrix:
        include:
          # musl makes one static executable for every distribution.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl, tags: manylinux2014 musllinux_1_1 }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, tags: manylinux2014 musllinux_1_1 }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      TARGET: ${{ matrix.target }}
      TAGS: ${{ matrix.tags }}
      # So that the executable needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET" && rustup default 1.95
      - name: Build the wheel
        run: |
          python -m pip install maturin==1.16.0
          read -ra tags <<<"$TAGS"
          maturin build --release --target "$TARGET" --out dist ${TAGS:+--compatibility "${tags[@]}"}
      - name: Install the wheel and check a solution
        run: |
          python -m pip install --no-index --find-links dist dropwalk
          dropwalk check tests/solutions/drop/right/rotors.py
      - name: Build the archive
        run: |
          name=dropwalk-$TARGET
          if [[ $RUNNER_OS == Windows ]]; then suffix=.exe format=zip; else suffix='' format=gztar; fi
          mkdir "$name"
          cp "target/$TARGET/release/dropwalk$suffix" README.md README.ko.md LICENSE-* "$name"
          python -c 'import shutil, sys; shutil.make_archive("dist/" + sys.argv[1], sys.argv[2], ".", sys.argv[1])' "$name" "$format"
      - uses: actions/upload-artifact@v7
        with:
          name: dropwalk-${{ matrix.target }}
          path: dist
          if-no-files-found: error
