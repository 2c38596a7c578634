# Pushing a tag such as v1.0.0 publishes binaries for Linux, macOS and Windows, and the web page.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  binary:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, ending: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      BINARY: numgame${{ matrix.ending }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - run: '"target/$TARGET/release/$BINARY" check examples'
      - run: tar czf "numgame-$TARGET.tar.gz" LICENSE README.md docs examples -C "target/$TARGET/release" "$BINARY"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: numgame-*.tar.gz

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: target/web/numgame.html

  publish:
    needs: [binary, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
