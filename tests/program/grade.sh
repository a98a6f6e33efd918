#!/usr/bin/env bash
# grade.sh PROGRAM: Glassbox's own console games pass, and a grading that is stopped leaves nothing behind.
program=$1
# shellcheck source=tests/program/harness.sh
source "$(dirname "$0")/harness.sh"
cd "$scratch"
[[ $(uname) == Linux && -z ${GLASSBOX_SANITIZE:-} ]] || { echo "Skipped: it needs a plain Linux build." && exit 77; }
mkdir temporary
export TMPDIR=$scratch/temporary

for game in mastermind roadster; do
    printf '#!/bin/sh\nexec "%s" play %s\n' "$program" "$game" >"$game.sh"
    chmod +x "$game.sh"
    "$program" grade "$game" "$game.sh" --trust >out || fail "glassbox play $game: $(cat out)"
    if grep -E '^  (warn|unknown)' out; then fail "glassbox play $game did not pass every check"; fi
done

printf '#!/bin/sh\ntouch "%s/started"\nsleep 60\n' "$scratch" >sleeper.sh
chmod +x sleeper.sh
"$program" grade mastermind sleeper.sh --trust >out 2>err &
app_pid=$!
await test -e started
kill "$app_pid"
if wait "$app_pid"; then fail "a stopped grading succeeded"; fi
grep -q "stopped with 0 of 1 graded" err || fail "a stopped grading said: $(cat err)"
[[ -z $(ls -A temporary) ]] || fail "a grading left $(ls -A temporary)"
