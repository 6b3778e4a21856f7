#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Leave out the languages that your students do not use.
set -euo pipefail

apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
  openjdk-21-jdk-headless python3 gcc g++ ca-certificates curl xz-utils

# Ubuntu 22.04's own Node.js is version 12, which is too old.
node=v22.12.0
curl -fsSL "https://nodejs.org/dist/$node/node-$node-linux-x64.tar.xz" | tar -xJ -C /usr/local --strip-components=1
