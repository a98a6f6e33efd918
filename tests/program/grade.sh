#!/usr/bin/env bash
# grade.sh PROGRAM: grading, where it depends on the machine and on other processes.
program=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/program/harness.sh
source "$(dirname "$0")/harness.sh"
[[ $(uname) == Linux && -z ${GLASSBOX_SANITIZE:-} ]] || { echo "Skipped: it needs a plain Linux build." && exit 77; }
need bwrap gcc jq
programs=$root/tests/data/programs
cd "$scratch"
chmod 755 . # As root, programs run as nobody.
mkdir -m 1777 temporary
export TMPDIR=$scratch/temporary

# Glassbox's own console games pass. They take along the libraries that the sandbox would not show.
mkdir own
cp "$program" own/
ldd "$program" | grep -o ' => /[^(]*' | cut -c5- | grep -v '^/lib\|^/usr' | while read -r library; do cp "$library" own/; done || true
chmod -R a+rX own
for game in mastermind roadster; do
    printf '#!/bin/sh\nLD_LIBRARY_PATH="%s/own" exec "%s/own/glassbox" play %s\n' "$scratch" "$scratch" "$game" >"$game.sh"
    "$program" grade "$game" "$game.sh" --trust >out || fail "glassbox play $game: $(cat out)"
    if grep -E '^  (warn|unknown)' out; then fail "glassbox play $game did not pass every check"; fi
done

# The command that a failure gives shows it again.
glassbox() { "$program" "$@"; }
"$program" grade mastermind "$programs/plays_on_after_win.cpp" --json >out || true
eval "$(jq -r '.submissions[0].checks[] | select(.result == "fail") | .command' out)" >again
grep -A1 'You win' again | grep -q 'Enter Guess: [1-6]' || fail "the command showed: $(cat again)"

# The tools on PATH are used, and their faults are not the student's.
mkdir tools
cat >tools/gcc <<'EOF'
#!/bin/sh
case "$*" in *--version*) echo "gcc 99" && exit ;; *-static-libasan*) exit 1 ;; *$REFUSED*) exit 1 ;; esac
exec /usr/bin/gcc "$@"
EOF
with_gcc() {
    mkdir -m 755 "$1"
    sed "s/\$REFUSED/$2/" tools/gcc >"$1/gcc"
    chmod 755 "$1/gcc"
    PATH=$scratch/$1:$PATH "$program" grade mastermind "$programs/lab_sheet.c" "${@:3}" >out || true
}
with_gcc shared nothing
grep -q 'with gcc 99, AddressSanitizer' out || fail "with shared sanitizers: $(cat out)"
with_gcc none -fsanitize= "$programs/lab_sheet.c"
grep -q 'ok  *100.*no sanitizers' out || fail "with no sanitizers: $(cat out)"
with_gcc broken empty.c
grep -q 'incomplete' out || fail "with a broken compiler: $(cat out)"
(ulimit -v 4000000 && "$program" grade mastermind "$programs/lab_sheet.c" >out) || fail "under ulimit -v: $(cat out)"

printf '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2\nexit 1\n' >tools/bwrap
chmod 755 tools tools/bwrap
PATH=$scratch/tools:$PATH "$program" grade mastermind "$programs/lab_sheet.c" 2>err || true
grep -q apparmor_parser err || fail "under AppArmor: $(cat err)"
if grep -e --trust err; then fail "under AppArmor, it offered --trust"; fi

mkdir -p autograder/{source,submission,results}
cp "$programs/missing_break.cpp" autograder/submission/
"$program" assignment mastermind >autograder/source/assignment.txt
AUTOGRADER=$scratch/autograder PATH=$(dirname "$program"):$PATH "$root/app/packaging/gradescope/run_autograder" >out
[[ $(jq .score autograder/results/results.json) == 60 ]] || fail "Gradescope's script gave: $(cat out)"

# A grading that is stopped leaves nothing behind.
printf '#!/bin/sh\ntouch "%s/temporary/started"\nexec tail -f /dev/null\n' "$scratch" >sleeper.sh
"$program" grade mastermind sleeper.sh --trust >out 2>err &
app_pid=$!
await rm temporary/started
kill "$app_pid"
if wait "$app_pid"; then fail "a stopped grading succeeded"; fi
grep -q "stopped with 0 of 1 graded" err || fail "a stopped grading said: $(cat err)"
[[ -z $(ls -A temporary) ]] || fail "a grading left $(ls -A temporary)"
