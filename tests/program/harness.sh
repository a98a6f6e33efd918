# shellcheck shell=bash
# For scripts that run the real program: a scratch home, checks, and a private X server.
set -euo pipefail

scratch=$(mktemp -d)
export HOME=$scratch/home XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data
mkdir "$HOME"
unset DISPLAY WAYLAND_DISPLAY
app_pid='' other_pid='' server_pid=''

stop() {
    kill "$1" 2>/dev/null || true
    wait "$1" 2>/dev/null || true
}

clean_up() {
    for pid in $app_pid $other_pid $server_pid; do stop "$pid"; done
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# need TOOL...: skips the script where a tool is missing, but never in CI.
need() {
    for tool in "$@"; do
        command -v "$tool" >/dev/null && continue
        [[ -z ${CI:-} ]] || fail "$tool is missing"
        echo "Skipped: $tool is not installed."
        exit 77
    done
}

# await COMMAND...: tries until the command succeeds.
await() {
    for _ in $(seq 600); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    tail -n 5 "$scratch"/*.log "$XDG_DATA_HOME"/glassbox/* >&2 || true
    fail "gave up waiting for: $*"
}

# start_server WIDTHxHEIGHT [ARGUMENTS]
start_server() {
    need Xvfb xdotool
    if [[ -n $server_pid ]]; then stop "$server_pid"; fi
    : >"$scratch/display"
    Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 "$1x24" "${@:2}" 3>"$scratch/display" 2>"$scratch/server.log" &
    server_pid=$!
    await test -s "$scratch/display"
    DISPLAY=:$(cat "$scratch/display")
    export DISPLAY
}

# start_app COMMAND...: returns once its window takes keys.
start_app() {
    # The first save follows the first frame.
    rm -f "$XDG_CONFIG_HOME/glassbox/settings.txt"
    "$@" 2>"$scratch/app.log" &
    app_pid=$!
    await test -e "$XDG_CONFIG_HOME/glassbox/settings.txt"
    window=$(xdotool search --name '^Glassbox$')
    xdotool windowfocus --sync "$window"
}

# await_exit: the program must end by itself, with status 0.
await_exit() {
    wait "$app_pid" || fail "the program ended with status $?: $(cat "$scratch/app.log")"
    app_pid=''
}
