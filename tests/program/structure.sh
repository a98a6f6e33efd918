#!/usr/bin/env bash
# structure.sh "FOLDER USED..."...: holds the source to the design that the CMake files state.
set -euo pipefail
cd "$(dirname "$0")/../.."
status=0

for line in "$@"; do
    folder=${line%% *}
    if [[ -d core/$folder ]]; then sources=(core/"$folder"/*.?pp); else sources=(app/"$folder"/*.?pp); fi

    while IFS='"' read -r place header _; do
        [[ $header == glassbox/* || " $line " == *" ${header%/*} "* ]] && continue
        echo "$place\"$header\": $folder does not state that it uses ${header%/*}"
        status=1
    done < <(grep -Hn '^#include "' "${sources[@]}")

    if [[ $folder != *mastermind* && $folder != *roadster* ]] && grep -Hni 'mastermind\|roadster' "${sources[@]}"; then
        echo "$folder is shared, and must name no game"
        status=1
    fi
done
exit $status
