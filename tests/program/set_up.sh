#!/usr/bin/env bash
# set_up.sh: the set-up where there is no conda client, against an apt that is only a script.
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/program/harness.sh
source "$root/tests/program/harness.sh"
need dpkg sha256sum
cd "$scratch"
export GLASSBOX_ENV_HOME=$scratch/cache
unset MAMBA_EXE CONDA_EXE CXX

mkdir bin library
for tool in bash env cat cksum cut dirname grep; do ln -s "$(command -v $tool)" bin; done
cat >bin/apt-get <<'SCRIPT'
#!/bin/sh
case $* in
indextargets*) echo mirror ;;
*" source "*) cp "$ARCHIVE" "library_$OFFERED.orig.tar.gz" ;;
esac
SCRIPT
chmod +x bin/apt-get

echo "With no tools at all, it prints one line that installs them"
mkdir project && cp -R "$root/run" "$root/third_party" project
status=0
PATH=$scratch/bin project/run build 2>said || status=$?
[[ $status == 2 && $(grep -c "apt-get install .*cmake.*clang-19" said) == 1 ]] || fail "status $status: $(cat said)"

# shellcheck source=third_party/tools.sh
source "$root/third_party/tools.sh"
echo "int answer;" >library/source.cpp
export ARCHIVE=$scratch/library.tar.gz PATH=$scratch/bin:$PATH
tar -czf "$ARCHIVE" library
right=$(sha256sum <"$ARCHIVE" | cut -d' ' -f1) wrong=$(sha256sum </dev/null | cut -d' ' -f1)

# fetch OFFERED SHA256: with an empty cache, and 1.92.2 pinned.
fetch() {
    rm -rf cache
    echo "lib library forky 1.92.2 1.92 $2" >list
    OFFERED=$1 debian_source_options "$scratch/list" >options 2>said
}
is_unpacked() { [[ -s $(sed -n 's/^-DFETCHCONTENT_SOURCE_DIR_LIB=//p' options)/source.cpp ]]; }

echo "The pinned source is checked, and then comes from the cache"
fetch 1.92.2 "$right"
ARCHIVE=missing debian_source_options "$scratch/list" >options
is_unpacked || fail "it is not in the cache"
if fetch 1.92.2 "$wrong" || is_unpacked; then fail "a wrong checksum was accepted"; fi

echo "A later version of the series is taken with a notice, and any other is left to upstream"
fetch 1.92.10 "$wrong"
is_unpacked || fail "$(cat said)"
grep -q "moved on.*1.92.10" said
for version in 1.92.1 1.93.0; do
    fetch $version "$right"
    [[ ! -s options ]] || fail "$version was taken"
    grep -q upstream said
done
