name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  PYTHON: "3.11"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os == 'Windows'
        name: Give Qt fonts to use off screen
        run: echo "QT_QPA_FONTDIR=$WINDIR\\Fonts" >> "$GITHUB_ENV"
      - if: runner.os != 'Linux'
        run: python installer/launch.py test

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux package runs on nothing older than what built it.
          - { system: linux, runner: ubuntu-22.04, screen: xcb }
          - { system: windows, runner: windows-latest, screen: windows }
          - { system: macos, runner: macos-latest, screen: cocoa }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - if: matrix.system == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y dpkg-dev xvfb libwayland-client0 libwayland-cursor0
          python installer/launch.py install-libraries
      - if: matrix.system == 'windows'
        run: choco install nsis --version 3.11.0 --allow-downgrade --yes --no-progress

      - run: python installer/launch.py package ${{ matrix.system }}

      - if: matrix.system != 'linux'
        name: Install it, try it and remove it
        run: python installer/launch.py check-package
        env:
          QT_QPA_PLATFORM: ${{ matrix.screen }}
      - if: matrix.system == 'linux'
        name: Install it, try it and remove it
        run: |
          QT_QPA_PLATFORM=offscreen python installer/launch.py check-package
          sudo apt-get install -y ./dist/*.deb
          xvfb-run python installer/launch.py check-package /usr/bin/castrum
          sudo apt-get remove -y castrum
        env:
          QT_QPA_PLATFORM: ${{ matrix.screen }}

      - uses: actions/upload-artifact@v4
        with:
          name: castrum-${{ matrix.system }}
          path: dist/
          if-no-files-found: error
