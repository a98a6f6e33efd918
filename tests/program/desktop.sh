#!/usr/bin/env bash
# desktop.sh PROGRAM: the real window beside a window manager, a file dialog and a Wayland compositor.
program=$1
# shellcheck source=tests/program/harness.sh
source "$(dirname "$0")/harness.sh"
export ASAN_OPTIONS=detect_leaks=0 # The OpenGL driver keeps its memory to the end.
need openbox wmctrl xprop weston
settings=$XDG_CONFIG_HOME/glassbox/settings.txt
cd "$scratch"

has_size() { xdotool getwindowgeometry "$window" | grep -q "Geometry: $1$"; }
is_maximised() { xprop -id "$window" _NET_WM_STATE | grep -q MAXIMIZED; }
find_window() { window=$(xdotool search --onlyvisible --name '^Glassbox$'); }
close_app() { kill -TERM "$app_pid" && await_exit; }

start_server 1280x720
openbox 2>manager.log &
other_pid=$!
await wmctrl -m

echo "It has an icon, and comes back in the shape that it had"
start_app "$program"
[[ $(xprop -id "$window" -f _NET_WM_ICON 32c '=$0x$1' _NET_WM_ICON) == *=64x64 ]] || fail "there is no icon"
xdotool windowsize "$window" 900 600
await grep -q "^width=900$" "$settings"
wmctrl -i -r "$window" -b add,maximized_vert,maximized_horz
await grep -q "^maximised=yes$" "$settings"
close_app
"$program" 2>app.log &
app_pid=$!
await find_window
await is_maximised
wmctrl -i -r "$window" -b remove,maximized_vert,maximized_horz
await has_size 900x600
close_app

echo "With no terminal, a bad record opens the window"
echo "game=chess" >bad.glassbox
start_app "$program" bad.glassbox </dev/null
grep -q "not 'chess'" app.log || fail "the cause was not printed"
stop "$app_pid"

echo "The dialog has a title, and a name gets its extension"
mkdir bin
printf '#!/bin/sh\necho "$@" >%q/asked\necho %q/chosen\n' "$scratch" "$scratch" >bin/zenity
chmod +x bin/zenity
PATH=$scratch/bin:$PATH start_app "$program" --seed 2930
xdotool key ctrl+s
await grep -q "seed=2930" chosen.glassbox
grep -q -- "--title=Save game - Glassbox" asked || fail "zenity was given: $(cat asked)"

echo "A zenity that cannot start gives way to the built-in picker"
printf '#!/bin/sh\necho "Gtk-WARNING: cannot open display" >&2\nexit 1\n' >bin/zenity
xdotool key ctrl+s
accept_name() { xdotool key Return && test -e mastermind-2930.glassbox; }
await accept_name
close_app
stop "$other_pid"

[[ ${GLASSBOX_FROM_SOURCE:-} != ON ]] || exit 0 # GLFW is then built for X11 alone.
echo "On Wayland at scale 2, the window fits the screen and then draws no more"
unset DISPLAY
export XDG_RUNTIME_DIR=$scratch/run WAYLAND_DISPLAY=wayland-test
mkdir -m 700 run
weston --backend=headless-backend.so --use-pixman --width=960 --height=540 --scale=2 --socket=$WAYLAND_DISPLAY \
    --idle-time=0 --no-config 2>weston.log &
other_pid=$!
await test -S run/$WAYLAND_DISPLAY
rm "$settings"
WAYLAND_DEBUG=client "$program" 2>wayland.txt &
app_pid=$!
await test -e "$settings"
width=$(sed -n 's/^width=//p' "$settings") height=$(sed -n 's/^height=//p' "$settings")
((width > 480 && width <= 960 && height <= 540)) || fail "the window is ${width}x$height"
frames() { grep -c 'wl_surface.*\.commit' wayland.txt; }
is_at_rest() { local before && before=$(frames) && sleep 1 && [[ $(frames) == "$before" ]]; }
for _ in {1..20}; do is_at_rest && break; done
is_at_rest || fail "the idle window goes on drawing"
close_app
