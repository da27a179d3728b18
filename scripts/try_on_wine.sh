#!/usr/bin/env bash
# Installs the last commit in a Windows Python under wine, with a compiled engine. It then tries the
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
# Zig's Windows build needs more of Windows than wine 8 has. So the install is kept from it, and
# succeeds interpreted; this system's zig then compiles the same C files, with the same options.
echo 'ziglang==0.0.1' >no-zig.txt
PIP_CONSTRAINT=Z:$work/no-zig.txt windows -m pip install -q --no-compile --no-warn-script-location \
    ./source httpx pytest
windows -m mapkit --version | grep "ziglang could not be fetched"
PYTHONPATH=source "$own_python" - <<'END'
import json, subprocess
from pathlib import Path
from mapkit.compiled import STAMP, fingerprints
from zig_compiler import options_for

options = options_for("win-amd64", Path("python/include"), Path("python/libs/python311.lib"))
generated, installed = Path("source/build/cython"), Path("python/Lib/site-packages")
for source in generated.rglob("*.c"):
    module = installed / source.relative_to(generated).with_suffix(".pyd")
    subprocess.run(["zig/ziglang/zig", "cc", source, *options, "-o", module], check=True)
(installed / "mapkit" / STAMP).write_text(json.dumps(fingerprints(installed / "mapkit")))
END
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
