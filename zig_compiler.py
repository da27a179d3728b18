"""For setup.py: a C compiler from PyPI, for a machine that has none."""

import os
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path

REQUIREMENT = "ziglang>=0.14,<0.18"
_FLAGS = ("-O2", "-g0", "-DNDEBUG", "-fwrapv", "-fno-strict-aliasing", "-ffp-contract=off", "-w")
_WINDOWS_CPUS = {"win-amd64": "x86_64", "win-arm64": "aarch64", "win32": "x86"}


class Zig:
    """Fetched here, since a build requirement that cannot be had would stop the install."""

    def __init__(self, scratch: Path) -> None:
        self._headers = Path(sysconfig.get_path("include"))
        if not (self._headers / "Python.h").is_file():
            raise OSError("this Python lacks its header files, which python3-dev or such has")
        # An installer's own build environment would hide the new one's packages.
        self._variables = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"}
        self._variables |= {
            f"ZIG_{k}_CACHE_DIR": str(scratch / "cache") for k in ("GLOBAL", "LOCAL")
        }
        if uv := os.environ.get("UV"):
            installer = [uv, "pip", "install", "--python", sys.executable]
        else:
            self._run([sys.executable, "-m", "venv", scratch / "pip"])
            python = scratch / "pip" / ("Scripts" if os.name == "nt" else "bin") / "python"
            installer = [str(python), "-m", "pip", "install", "--no-compile"]
        self._run(
            [
                *installer,
                "--quiet",
                "--only-binary",
                ":all:",
                "--target",
                scratch / "zig",
                REQUIREMENT,
            ]
        )
        self._program = scratch / "zig" / "ziglang" / "zig"

    def build(self, sources: Sequence[str], module: Path) -> None:
        module.parent.mkdir(parents=True, exist_ok=True)
        library = Path(sys.base_prefix, "libs", "python{}{}.lib".format(*sys.version_info))
        options = options_for(sysconfig.get_platform(), self._headers, library)
        self._run([self._program, "cc", *sources, *options, "-o", module])
        # For Windows it also writes a library to link against, under its first source's name.
        module.with_name(Path(sources[0]).stem + ".lib").unlink(missing_ok=True)

    def _run(self, command: Sequence[str | Path]) -> None:
        done = subprocess.run(
            command, env=self._variables, stdin=subprocess.DEVNULL, capture_output=True
        )
        if done.returncode:
            print(done.stderr.decode(errors="replace"), file=sys.stderr)
            raise OSError(f"ziglang could not {'compile it' if 'cc' in command else 'be fetched'}")


def options_for(platform: str, headers: Path, windows_library: Path) -> list[str]:
    """What makes `zig cc` build a module for a Python on this platform."""
    options = ["-shared", "-mcpu=baseline", "-s", *_FLAGS, f"-I{headers}"]
    if platform.startswith("macosx"):
        return [*options, "-undefined", "dynamic_lookup"]
    if platform not in _WINDOWS_CPUS:
        return [*options, "-fPIC"]
    # Python's headers work this out only under Microsoft's compiler.
    width = [] if platform == "win32" else ["-DMS_WIN64"]
    target = f"{_WINDOWS_CPUS[platform]}-windows-gnu"
    return [*options, "-target", target, *width, str(windows_library)]
