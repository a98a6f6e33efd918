#!/usr/bin/env bash
# browser.sh PAGES SCRIPT [ARGUMENTS]: runs a script of tests/web on the pages in a folder.
scripts=$(cd "$(dirname "$0")/../web" && pwd)
export GLASSBOX_PAGES=$1

# The packages go beside the build, not into the source.
if ! cmp -s "$scripts/package-lock.json" "$1/installed-lock.json"; then
    cp "$scripts"/package{,-lock}.json "$1"
    npm ci --prefix "$1" --silent --no-audit --no-fund || exit
    cp "$scripts/package-lock.json" "$1/installed-lock.json"
fi

# shellcheck source=tests/program/harness.sh
source "$scripts/../program/harness.sh"
need "${CHROMIUM:=chromium}"
CHROMIUM=$(command -v "$CHROMIUM") node "$scripts/$2" "${@:3}"
