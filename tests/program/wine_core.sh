#!/usr/bin/env bash
# wine_core.sh TESTS: the core's tests, in one process because Wine starts slowly.
# shellcheck source=tests/program/wine.sh
source "$(dirname "$0")/wine.sh"
start_wine
wine "$1"
