#!/usr/bin/env bash
# console.sh PROGRAM: however a console game is cut short, it counts once.
program=$1
# shellcheck source=tests/program/harness.sh
source "$(dirname "$0")/harness.sh"
history=$XDG_DATA_HOME/glassbox/history.txt
mkfifo "$scratch/keys"
set -m # Otherwise a background command ignores Ctrl+C.

for signal in INT HUP TERM; do
    # A signal that the caller ignores, as nohup does, stays ignored.
    [[ -z $(trap -p "$signal") ]] || continue
    echo "SIG$signal while it waits for a guess"
    rm -f "$history" "$scratch/play.log"
    "$program" play mastermind --seed 2930 <"$scratch/keys" >"$scratch/play.log" &
    app_pid=$!
    exec 3>"$scratch/keys"
    echo 1234 >&3
    await grep -q "Round 2" "$scratch/play.log"
    kill -"$signal" "$app_pid"
    status=0
    wait "$app_pid" || status=$?
    exec 3>&-
    [[ $(kill -l "$status") == "$signal" ]] || fail "status $status"
    [[ $(cat "$history") == *"result=quit turns=1 moves=1234,q" ]] || fail "the history holds: $(cat "$history")"
done

echo "A reader that goes away"
rm -f "$history"
{ yes 1234 | "$program" play mastermind --seed 2930 | grep -q "Round 3"; } 2>/dev/null || true
[[ $(grep -c "result=quit" "$history") == 1 ]] || fail "the game was not counted"
