#!/usr/bin/env bash
# package.sh ARCHIVE: unpacks the archive and uses it as a player and as a student would.
archive=$(realpath "$1")
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=third_party/environment.sh
source "$root/third_party/environment.sh"
prefix=$(ensure_environment "$root/third_party/packages.txt")
# shellcheck source=tests/program/harness.sh
source "$root/tests/program/harness.sh"

unpacked="$scratch/with a space"
mkdir "$unpacked"
tar -xzf "$archive" -C "$unpacked" --strip-components=1
program=$unpacked/bin/glassbox

echo "The archive is whole, and leaves OpenGL to the system"
for file in applications/glassbox.desktop icons/hicolor/scalable/apps/glassbox.svg mime/packages/glassbox.xml \
    doc/glassbox/{LICENSE,third_party/NOTICES.md,third_party/imgui/LICENSE.txt}; do
    [[ -s $unpacked/share/$file ]] || fail "$file is missing"
done
notices=$unpacked/share/doc/glassbox/third_party
grep -q "Version 3, 29 June 2007" "$notices/gcc/COPYING3" || fail "the GPL's text is missing"
grep -q "gnu/gcc/gcc-[0-9]" "$notices/gcc/SOURCE.txt" || fail "the runtime's source is not named"
for holder in "Canonical Ltd" "Tristan Grimmer"; do
    grep -q "Copyright.*$holder" "$notices/NOTICES.md" || fail "the copyright line of $holder is missing"
done
[[ -z $(find "$unpacked" -name 'libGL*' -o -name '*_dri.so') ]] || fail "OpenGL was packed"
"$unpacked/share/glassbox/add-to-desktop"
grep -qF "Exec=\"$program\" %f" "$XDG_DATA_HOME/applications/glassbox.desktop"

echo "The console commands load no OpenGL, nor anything else of the window's"
LD_DEBUG=files "$program" play roadster --seed 42 </dev/null >/dev/null 2>"$scratch/loaded"
grep -q "file=libstdc++" "$scratch/loaded" || fail "the loader kept no log"
if grep -iE "file=lib(GL|X11|imgui|SDL)" "$scratch/loaded"; then fail "a console game loaded the above"; fi

echo "It plays with the checkout and the build environment out of reach"
cp -R "$root/tests/program" "$scratch/scripts"
cat >"$scratch/play.sh" <<'SCRIPT'
set -euo pipefail
[[ $(printf '1234\n6332\n' | "$1" play mastermind --seed 2930) == *"You win in 2 steps"* ]]
[[ $(printf 'w\nw\n' | "$1" play roadster --seed 42) == *"You found the Roadster in 2 turns"* ]]
bash "$(dirname "$0")/scripts/window.sh" "$1"
SCRIPT
cd "$scratch"
hidden=("$root" "$(dirname "$prefix")")
if unshare --mount true 2>/dev/null; then
    # Empty folders cover both, for this one command only.
    # shellcheck disable=SC2016
    PATH=/usr/bin:/bin unshare --mount bash -c 'mount -t tmpfs none "$1" && mount -t tmpfs none "$2" && bash play.sh "$3"' - "${hidden[@]}" "$program"
else
    echo "(No mount namespace here: the loader's log shows instead that neither is searched.)"
    PATH=/usr/bin:/bin LD_DEBUG=libs LD_DEBUG_OUTPUT=$scratch/loader bash play.sh "$program"
    grep -qF "$unpacked/bin/../lib/glassbox/libimgui.so" "$scratch"/loader.* || fail "the loader kept no log"
    if grep -F -e "${hidden[0]}/" -e "${hidden[1]}/" "$scratch"/loader.*; then fail "the build environment was searched"; fi
fi

# The system's compiler is older than the one that built the package: Debian 12 has GCC 12.
need /usr/bin/{g++,cmake,ninja}
export PATH=/usr/bin:/bin
compiler="GCC $(g++ -dumpversion)"

bot_wins() {
    [[ $("$1" | "$program" replay - --json) == *'"result":"won"'* ]] || fail "the bot did not win"
}

echo "Every part of the library links with the system's $compiler"
g++ -std=c++23 -I"$unpacked/include" "$root/docs/example/bot.cpp" -o whole_bot \
    -Wl,--whole-archive "$unpacked/lib/libglassbox_core.a" -Wl,--no-whole-archive
bot_wins ./whole_bot

# build_bot NAME OPTION
build_bot() {
    echo "The example bot builds by $1 with $compiler, and wins"
    cmake -S "$root/docs/example" -B "$1" -G Ninja "$2" -DCMAKE_CXX_COMPILER=g++ --log-level=WARNING >"$1.log"
    cmake --build "$1" >>"$1.log" || fail "$(cat "$1.log")"
    bot_wins "$1/bot"
}
build_bot find_package -DCMAKE_PREFIX_PATH="$unpacked"
git config --global safe.directory '*' # In the scratch home. The checkout may belong to another user.
build_bot FetchContent -DGLASSBOX_GIT="file://$root"
