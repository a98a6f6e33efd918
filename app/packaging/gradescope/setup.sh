#!/usr/bin/env bash
# Gradescope runs this once, to build its image. The autograder's zip holds this file, run_autograder,
# assignment.txt and Glassbox's Linux package.
set -euo pipefail
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends default-jdk-headless g++ python3
mkdir -p /opt/glassbox
tar -xzf /autograder/source/glassbox-*.tar.gz -C /opt/glassbox --strip-components=1
