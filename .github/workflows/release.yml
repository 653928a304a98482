# On a tag such as v1.2.0, builds the downloads, publishes them as a release, and publishes the pocket edition as a site.
# NOT YET RUN: it has only been checked with actionlint. The site needs Settings > Pages > Source > GitHub Actions, and
# the github-pages environment must allow tags.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - name: Install what fetching needs
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Build the downloads
        run: |
          git config --global --add safe.directory "$PWD"
          scripts/release
      - name: Check that the tag is the version
        run: test "$(build/railhead --version | head -n 1)" = "railhead ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: |
            dist/railhead*
            dist/SHA256SUMS
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/pocket

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - name: Publish the files
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes railhead* SHA256SUMS

  site:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
