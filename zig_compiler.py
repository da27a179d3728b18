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
        given = [*_FLAGS, f"-I{self._headers}", *sources, *_for_this_system()]
        self._run([self._program, "cc", "-shared", "-mcpu=baseline", "-s", *given, "-o", module])
        # For Windows it also writes a library to link against, under its first source's name.
        module.with_name(Path(sources[0]).stem + ".lib").unlink(missing_ok=True)

    def _run(self, command: Sequence[str | Path]) -> None:
        done = subprocess.run(
            command, env=self._variables, stdin=subprocess.DEVNULL, capture_output=True
        )
        if done.returncode:
            print(done.stderr.decode(errors="replace"), file=sys.stderr)
            raise OSError(f"ziglang could not {'compile it' if 'cc' in command else 'be fetched'}")


def _for_this_system() -> list[str]:
    if os.name != "nt":
        return ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else ["-fPIC"]
    cpu = _WINDOWS_CPUS[sysconfig.get_platform()]
    library = Path(sys.base_prefix, "libs", "python{}{}.lib".format(*sys.version_info))
    # Python's headers work this out only under Microsoft's compiler.
    width = [] if cpu == "x86" else ["-DMS_WIN64"]
    return ["-target", f"{cpu}-windows-gnu", *width, str(library)]
