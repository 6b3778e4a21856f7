#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Leave out the languages that your students do not use.
set -euo pipefail

apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends openjdk-17-jdk-headless python3 gcc g++
