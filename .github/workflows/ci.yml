# This workflow has been checked with actionlint, and has never run.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile default --no-self-update && rustup default stable
      - if: runner.os != 'Windows'
        run: scripts/test
      - if: runner.os == 'Windows'
        run: cargo test --locked --workspace --features sdl2/bundled,sdl2/static-link
        env:
          # CMake 4 refuses SDL 2.26 without this.
          CMAKE_POLICY_VERSION_MINIMUM: "3.5"

  package:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    # A binary runs only where the C library is as new as the one it was built with.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add x86_64-pc-windows-gnu
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist/*

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
