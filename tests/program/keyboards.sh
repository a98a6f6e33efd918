#!/usr/bin/env bash
# keyboards.sh PROGRAM: the real window under several keyboard layouts.
# Keys are given as X key codes, which name places. On a US keyboard, 10 to 19 are 1 to 0, 20 is minus, 21 plus,
# 25 W, 36 Enter, 37 Ctrl, 38 A, 39 S, 40 D, 50 Shift and 66 Caps Lock; 80, 83, 85 and 88 are the keypad's arrows.
program=$1
# shellcheck source=tests/program/harness.sh
source "$(dirname "$0")/harness.sh"
export ASAN_OPTIONS=detect_leaks=0 # The OpenGL driver keeps its memory to the end.
need setxkbmap
start_server 800x600

# begin LAYOUT...: a first start on seed 2930.
begin() {
    echo "$*"
    rm -rf "$XDG_CONFIG_HOME" "$XDG_DATA_HOME"
    setxkbmap -option "" "$@"
    start_app "$program" --seed 2930
}

# finish PATH PATTERN: the pattern must come to stand in that file or folder.
finish() {
    await grep -qr "$2" "$1"
    kill -TERM "$app_pid"
    await_exit
}

# Each layout with the places of its plus and its minus.
for layout in "us 21 20" "de 35 61" "es 35 61" "it 35 61" "se 20 61" "fr 21 15" "ru 21 20"; do
    read -r name plus minus <<<"$layout"
    begin "$name"
    xdotool key "37+$plus" "37+$plus" "37+$plus" "37+$minus"
    xdotool key 10 11 12 13 36 # The digit row, with no Shift.
    await grep -qr --include="resume-mastermind-*" "moves=1234$" "$XDG_DATA_HOME/glassbox"
    finish "$XDG_CONFIG_HOME/glassbox/settings.txt" "^zoom=120$"
done

begin fr
xdotool key 50+15 50+12 12 11 36
await grep -q "result=won turns=1 moves=6332$" "$XDG_DATA_HOME/glassbox/history.txt"
xdotool key 37+11 25 38 39 40 80 83 88 85
finish "$XDG_DATA_HOME" "moves=wasdwasd$"

begin us -option ctrl:nocaps
xdotool key 66+11 25 66+40 38 # Ctrl+D does nothing, and must not walk east.
finish "$XDG_DATA_HOME" "moves=wa$"
