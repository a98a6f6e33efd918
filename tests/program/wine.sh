# shellcheck shell=bash
# The harness, with a Windows of its own in the scratch folder.
# shellcheck source=tests/program/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"
need wine wineserver
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8

# Debian's Wine has no preloader, so a heap that is placed at random can take an address that Windows fixes.
if setarch -R true 2>/dev/null; then
    wine() { setarch -R wine "$@"; }
fi

# start_wine: its server stays up between programs, and ends with the script.
start_wine() {
    trap 'wineserver --kill --wait || true; clean_up' EXIT
    mkdir "$WINEPREFIX"
    wineserver --persistent
    wine wineboot --init >"$scratch/wineboot.log" 2>&1
}
