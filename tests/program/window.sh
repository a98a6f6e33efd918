#!/usr/bin/env bash
# window.sh PROGRAM: plays both games in the real window, under Xvfb.
program=$1
# shellcheck source=tests/program/harness.sh
source "$(dirname "$0")/harness.sh"
export ASAN_OPTIONS=detect_leaks=0 # The OpenGL driver keeps its memory to the end.
data=$XDG_DATA_HOME/glassbox
mkdir "$scratch/empty" && cd "$scratch/empty"

echo "With no OpenGL, it points to the console"
start_server 1280x720 -extension GLX
status=0
"$program" 2>"$scratch/refusal.log" || status=$?
[[ $status == 2 ]] || fail "status $status"
grep -q "OpenGL 3.3 is not available.*glassbox play" "$scratch/refusal.log" || fail "$(cat "$scratch/refusal.log")"

echo "Fast keys win Mastermind, and a click hands the keyboard to Roadster"
start_server 1280x720
start_app "$program" --seed 2930
xdotool type --delay 0 $'1 2 3 4\r'
xdotool key --delay 0 KP_6 KP_3 3 2 KP_Enter
await grep -q "assisted=no .* seed=2930 result=won turns=2 moves=1234,6332$" "$data/history.txt"
xdotool mousemove --window "$window" 900 690 click 1
xdotool type --delay 0 wwaass

echo "A request to stop loses nothing, and neither does being killed"
await grep -qr --include="resume-roadster-*" "moves=wwaass$" "$data"
kill -TERM "$app_pid"
await_exit
start_app "$program"
xdotool key ctrl+2 Right Down
await grep -qr --include="resume-roadster-*" "moves=wwaassds$" "$data"
kill -KILL "$app_pid"
wait "$app_pid" 2>/dev/null || true

start_app "$program"
xdotool key ctrl+2 w a d s s s s s s
await grep -q "result=won turns=17 moves=wwaassdswadssssss$" "$data/history.txt"
xdotool key ctrl+q
await_exit

[[ $(wc -l <"$data/history.txt") == 2 ]] || fail "the history should hold two games"

echo "A second window leaves the first one's game alone"
start_app "$program" --seed 2930
xdotool type $'1234\r'
await grep -qr --include="resume-mastermind-*" "moves=1234$" "$data"
echo "game=mastermind seed=7" >"$scratch/other.glassbox"
"$program" "$scratch/other.glassbox" &
other_pid=$!
await grep -qr --include="resume-mastermind-*" "seed=7" "$data"
stop "$other_pid"
xdotool windowfocus --sync "$window" type $'6332\r'
await grep -qr --include="resume-mastermind-*" "turns=2 moves=1234,6332$" "$data"
xdotool key ctrl+q
await_exit
[[ $(wc -l <"$data/history.txt") == 3 ]] || fail "the history should hold three games"

[[ -z $(ls -A) ]] || fail "the program wrote to its working directory"
