name: Build, test and package

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Install a display for the window tests
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool x11-utils x11-xkb-utils openbox wmctrl libgl1 libglx-mesa0 libgl1-mesa-dri
      - name: Build and test
        run: cmake --workflow --preset test
      - name: Test the drafts with an installed Hitlab, and this system's Python and compiler
        shell: bash
        run: |
          cmake --install build --config Release --prefix installed
          # The drafts have faults to find, so the status is 1. Each also passes some test.
          installed/bin/hitlab test --csv games/*/draft >drafts.csv || [ $? = 1 ]
          cat drafts.csv
          for game in numbers target klunk; do grep -q ",$game,fail,.*pass" drafts.csv; done
      - name: Check the lessons and make their handouts
        shell: bash
        run: |
          for lesson in numbers-lesson target-lesson klunk-lesson; do
            installed/bin/hitlab check $lesson
            installed/bin/hitlab handout $lesson -o $lesson.html
            installed/bin/hitlab handout $lesson -o $lesson-key.html --key
            grep -q 'Answer: ' $lesson-key.html
            if grep -q 'Answer: ' $lesson.html; then exit 1; fi
          done
      - name: Package
        run: cpack --config build/CPackConfig.cmake -C Release -B build/package
      - uses: actions/upload-artifact@v4
        with:
          name: hitlab-${{ matrix.os }}
          path: build/package/hitlab-*.*
          if-no-files-found: error

  everything:
    name: Lint, sanitizers, the archive and the guide
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the releases' games come from history
      - run: git config --global --add safe.directory "$PWD" && .ci/run

  wine:
    name: Windows, under Wine
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v4
      - run: .ci/windows

  release:
    name: Attach each system's archive to the release
    if: github.ref_type == 'tag'
    needs: [build, everything]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: hitlab-*
          path: archives
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" archives/* --clobber
