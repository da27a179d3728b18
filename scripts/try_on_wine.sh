#!/usr/bin/env bash
# Installs the last commit in a Windows Python that has no compiler, under wine. It then tries the
# commands and the tests of writing files there, and compares the bot games with this system's.
#
# Run: bash scripts/try_on_wine.sh [FOLDER]   after `make test`, with wine and micromamba on the path.
# A FOLDER is kept, so that the next run starts sooner.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
own_python=$checkout/.venv/bin/python
if [ $# = 0 ]; then
    work=$(mktemp -d)
    trap 'wineserver --wait; rm -rf "$work"' EXIT
else
    work=$(mkdir -p "$1" && cd "$1" && pwd)
fi
cd "$work"

# Wine's own C library lacks functions that numpy calls.
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES="ucrtbase=n,b;mscoree,mshtml,winedbg.exe="
export WINEPATH="Z:$work/python;Z:$work/python/Library/bin"
# Python cannot start there unless all three of its standard streams are pipes.
windows() { : | wine "$work/python/python.exe" "$@" 2>&1 | cat; }

if [ ! -e ready ]; then
    # Later Pythons call functions that wine 8 lacks, such as CopyFile2.
    micromamba create -y -q -p "$work/python" -c conda-forge --platform win-64 python=3.11
    wineboot --init
    winecfg -v win10
    # Libraries written in Rust take their random numbers from this, which wine 8 lacks.
    "$own_python" -m pip install -q --upgrade --target zig ziglang
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >random.def
    echo 'int unused;' >random.c
    zig/ziglang/zig cc -target x86_64-windows-gnu -shared random.c random.def \
        -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    windows -m ensurepip
    touch ready
fi

rm -rf source && mkdir source
git -C "$checkout" archive HEAD | tar -x -C source
windows -m pip install -q --no-compile --no-warn-script-location ./source httpx pytest
windows source/scripts/try_install.py compiled on-windows.json
"$own_python" source/scripts/try_install.py compiled here.json >/dev/null
cmp on-windows.json here.json

# The tests must import the install, and not the source beside them.
rm -r source/mapkit
cd source
windows -m pytest -q -rs -p no:cacheprovider tests/documents/test_writing.py \
    tests/documents/test_backups.py tests/cli/test_own_files.py tests/cli/test_file_commands.py \
    tests/cli/test_new.py tests/studio/test_saving.py tests/games/test_playthroughs.py
echo "mapkit works under wine, and plays the same games."
