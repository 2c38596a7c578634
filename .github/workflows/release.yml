# Pushing a tag such as v1.0.0 publishes binaries for Linux, macOS and Windows, the VS Code extension and the web page.
# The page also goes to GitHub Pages, whose source must be set to "GitHub Actions", with the tags `v*` allowed
# to deploy to the environment `github-pages`.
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
      # A clean Windows has no C runtime to load.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup target add "$TARGET"
      # The allocator is written in C.
      - if: endsWith(matrix.target, '-musl')
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - run: cargo build --release --locked --target "$TARGET"
      - run: '"target/$TARGET/release/$BINARY" check examples'
      - run: tar czf "numgame-$TARGET.tar.gz" LICENSE README.md docs examples -C "target/$TARGET/release" "$BINARY"
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.target }}
          path: numgame-*.tar.gz

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: web/build
      - uses: actions/upload-artifact@v6
        with:
          name: release-page
          path: target/web/numgame.html
      - run: mkdir site && cp target/web/numgame.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  pages:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  extension:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: npm run package --prefix editors/vscode
      - uses: actions/upload-artifact@v6
        with:
          name: extension
          path: editors/vscode/*.vsix

  publish:
    needs: [binary, extension, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: release
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
