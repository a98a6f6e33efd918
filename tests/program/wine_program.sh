#!/usr/bin/env bash
# wine_program.sh FOLDER: plays the Windows executables in FOLDER, as a user whose name is not ASCII.
built=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/program/wine.sh
source "$root/tests/program/wine.sh"
export USER=Zoë-Ωμέγα LOGNAME=Zoë-Ωμέγα
start_server 1280x720
start_wine
data=$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/Glassbox
mkdir "$scratch/Übung 游戏" && cd "$scratch/Übung 游戏"
cp "$built"/glassbox.{com,exe} .

echo "One is a window and the other a console program, and neither needs a DLL of its own"
for pair in exe:GUI com:CUI; do
    x86_64-w64-mingw32-objdump -p "glassbox.${pair%:*}" >"$scratch/headers"
    grep -q "^Subsystem.*Windows ${pair#*:}" "$scratch/headers" || fail "glassbox.${pair%:*} is of the wrong kind"
    if grep "DLL Name" "$scratch/headers" | grep -viE ': (api-ms-win-crt-.*|(kernel|user|gdi|shell|comdlg|ole|advapi|imm)32\.dll)$'; then
        fail "it needs the above"
    fi
done

echo "From cmd, glassbox plays through pipes, and saves under a name that is not ASCII"
printf '1234\r\n6332\r\n' >keys.txt
[[ $(wine cmd /c 'glassbox play mastermind --seed 2930 --record spél.glassbox' <keys.txt) == *"You win in 2 steps"* ]] ||
    fail "the game was not won"
grep -q "^moves=1234,6332" spél.glassbox
grep -q "result=won turns=2 moves=1234,6332$" "$data/history.txt"
for program in glassbox.com glassbox.exe; do
    [[ $(wine "$program" replay spél.glassbox --json | cat) == *'"result":"won"'* ]] || fail "$program did not replay it"
done
[[ $(iconv -t UTF-16 spél.glassbox | wine glassbox.com replay - --json) == *'"result":"won"'* ]] || fail "UTF-16 was damaged"
status=0
wine glassbox.com replay 游戏.glassbox 2>"$scratch/refusal.log" || status=$?
[[ $status == 2 ]] || fail "status $status"
grep -q "游戏.glassbox" "$scratch/refusal.log"

echo "Programs that end at once each get their line in the history"
for _ in 1 2 3 4 5 6; do
    wine glassbox.com play mastermind --seed 2930 <keys.txt >/dev/null &
    players+=($!)
done
wait "${players[@]}"
[[ $(wine glassbox.com stats --json) == *'"mastermind":{"played":7,"won":7'* ]] || fail "$(cat "$data/history.txt")"

echo "The seed catalogue"
need jq
jq -r .record "$root/tests/data/catalogue.jsonl" | while read -r record; do
    WINEDEBUG=-all,err+virtual wine glassbox.com replay - --json <<<"$record" || fail "status $? for $record"
done >"$scratch/states"
jq -en --slurpfile states "$scratch/states" '[inputs] | length == ($states | length) and
    (to_entries | all($states[.key] as $state | $state + .value.expect == $state))' \
    "$root/tests/data/catalogue.jsonl" >/dev/null || fail "a seed gives another game"

echo "The window plays, saves through the system's dialog, and resumes"
open_window() {
    rm -f "$data/settings.txt"
    wine "$@" 2>"$scratch/app.log" &
    app_pid=$!
    await test -e "$data/settings.txt"
    focus '^Glassbox$'
}
focus() {
    await xdotool search --onlyvisible --name "$1"
    xdotool search --onlyvisible --name "$1" windowfocus --sync
}
open_window glassbox.exe --seed 42
xdotool type $'1234\r'
await grep -qr --include="resume-mastermind-*" "moves=1234$" "$data"
xdotool key ctrl+s
focus '^Save game'
xdotool type $'kept\r'
await grep -q "^moves=1234" kept.glassbox
focus '^Glassbox$'
xdotool key ctrl+q
await_exit

open_window glassbox.com
xdotool type $'4556\r'
await grep -q "seed=42 result=won turns=2 moves=1234,4556$" "$data/history.txt"
xdotool key ctrl+2 w w
await grep -q "game=roadster.* seed=42 result=won turns=2" "$data/history.txt"
xdotool key ctrl+q
await_exit

echo "With no OpenGL, a double click says so"
wineserver --kill --wait || true
start_server 1280x720 -extension GLX
wine start glassbox.exe 2>"$scratch/app.log"
focus '^Glassbox cannot start$'
