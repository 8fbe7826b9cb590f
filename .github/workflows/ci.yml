name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    # The suites install their programs with Debian's apt, which needs root.
    container:
      image: node:20-bookworm
      options: --init --shm-size 2g
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Let git read a checkout that another user owns
        run: git config --system --add safe.directory '*'
      - name: Install micromamba
        env:
          PACKAGE: https://conda.anaconda.org/conda-forge/linux-64/micromamba-2.9.0-0.tar.bz2
          SHA256: 8761c382127e6363bd9e0a2451aa3ef90d071a79133f736e2f759a3bf13040dd
        run: |
          curl --fail --silent --show-error --location --retry 3 --output /tmp/micromamba.tar.bz2 "$PACKAGE"
          echo "$SHA256  /tmp/micromamba.tar.bz2" | sha256sum --check
          tar -xjf /tmp/micromamba.tar.bz2 -C /usr/local bin/micromamba
      - run: npm install --global npm@11.19.1
      - run: .ci/run
