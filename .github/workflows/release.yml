name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions: {}

defaults:
  run:
    shell: bash

env:
  # The Node in every download. It is the newest 22, so that a release has its security fixes.
  NODE: "22"
  # The matrix has the SHA-256 of each of this version's files.
  CLOUDFLARED: "2026.11.1"

jobs:
  download:
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: windows-2025
            file: cloudflared-windows-amd64.exe
            sha256: 341deda3db5ec498a0482254d6c38c0b7cf01a30c37bb5dd95d2216d08955e35
          - runner: macos-15
            file: cloudflared-darwin-arm64.tgz
            sha256: 02fe4bcf08f2c09699cff30658228a739a0c47fb75f3653d1b8772a27ade4462
          - runner: macos-15-intel
            file: cloudflared-darwin-amd64.tgz
            sha256: 5e0403b188dfee71fbd9b995e7dc9910d61b661c52371935ab6475d41185632f
          - runner: ubuntu-24.04
            file: cloudflared-linux-amd64
            sha256: 97bb3b02d23a5980fc9c15a1a270e692da1923f103f920d5b16d4931d5ab55e7
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@949feb2413d6458794dcd2491c4babbbce0c15c1 # v7.1.0
        with:
          node-version: ${{ env.NODE }}
          check-latest: true
          package-manager-cache: false
      - name: Check that the tag is this version
        run: |
          version=$(node --print 'require("./package.json").version')
          [ "$GITHUB_REF_NAME" = "v$version" ] || { echo "package.json says $version."; exit 1; }
      - name: Fetch and verify cloudflared
        env:
          FILE: ${{ matrix.file }}
          SHA256: ${{ matrix.sha256 }}
        run: |
          mkdir -p .cache/tunnel && cd .cache/tunnel
          curl --fail --silent --show-error --location --retry 3 --remote-name \
            "https://github.com/cloudflare/cloudflared/releases/download/$CLOUDFLARED/$FILE"
          found=$(openssl dgst -sha256 -r "$FILE" | cut -c 1-64)
          [ "$found" = "$SHA256" ] || { echo "$FILE has the SHA-256 $found."; exit 1; }
          case "$FILE" in
            *.tgz) tar -xzf "$FILE" cloudflared ;;
            *) mv "$FILE" cloudflared ;;
          esac
      - run: npm run package -- --cloudflared .cache/tunnel/cloudflared
      - name: Play a game from the zip
        run: BEETLE_ZIP=$(echo release/*.zip) npm run test:download -- native
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: download-${{ matrix.runner }}
          path: release/*.zip
          if-no-files-found: error
      - if: runner.os == 'Linux'
        run: mkdir site && cp dist/beetle-drive.html site/index.html
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: site

  # The jobs that may write run none of the project's code or dependencies.
  release:
    needs: download
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: download-*
          merge-multiple: true
      - name: Attach the downloads
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: >-
            Take the zip for your computer, unpack it, and open **Read me**:
            `win32-x64` for Windows, `darwin-arm64` for a Mac with Apple silicon,
            `darwin-x64` for a Mac with Intel, or `linux-x64`. CHANGELOG.md says what is new.
        run: |
          unzip -p ./*-linux-x64.zip 'Beetle Drive/program/beetle-drive.html' > beetle-drive.html
          sha256sum -- *.zip beetle-drive.html > SHA256SUMS
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber ./*
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "$NOTES" ./*
          fi

  pages:
    needs: release
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
