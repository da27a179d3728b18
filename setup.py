"""Compiles the engine if it can, and copies the shipped data into the wheel."""

import json
import os
import runpy
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

PACKAGE = Path("mapkit")
COMPILED = runpy.run_path(str(PACKAGE / "compiled.py"))
SHARED = "mapkit._cython_shared"
FLAGS = [] if sys.platform == "win32" else ["-O2", "-g0", "-ffp-contract=off"]


class BuildData(build_py):
    def run(self):
        super().run()
        if not self.editable_mode:
            shipped = Path(self.build_lib, "mapkit", "shipped")
            shutil.rmtree(shipped, ignore_errors=True)
            for folder in ("schemas", "rulesets", "examples"):
                shutil.copytree(folder, shipped / folder)


class BuildEngine(build_ext):
    zig = None

    def run(self):
        self.parallel = os.cpu_count()
        in_place = self.inplace or self.editable_mode
        stamp = (PACKAGE if in_place else Path(self.build_lib, "mapkit")) / COMPILED["STAMP"]
        stamp.unlink(missing_ok=True)
        built = COMPILED["fingerprints"](PACKAGE)
        try:
            super().run()
        except Exception as error:
            # Without its fingerprint, whatever did get built is ignored.
            built = {COMPILED["FAILURE"]: str(error)}
            print(f"mapkit will run interpreted: {error}", file=sys.stderr)
        stamp.parent.mkdir(parents=True, exist_ok=True)
        stamp.write_text(json.dumps(built))

    def build_extensions(self):
        try:
            super().build_extensions()
        except Exception as error:
            print(f"No C compiler works ({error}), so one is taken from PyPI", file=sys.stderr)
            with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
                self.zig = runpy.run_path("zig_compiler.py")["Zig"](Path(scratch))
                super().build_extensions()

    def build_extension(self, extension):
        if self.zig:
            self.zig.build(extension.sources, Path(self.get_ext_fullpath(extension.name)))
        else:
            super().build_extension(extension)


def extensions():
    sources = [header.with_suffix(".py") for header in sorted(PACKAGE.rglob("*.pxd"))]
    modules = [
        Extension(".".join(path.with_suffix("").parts), [str(path)], extra_compile_args=FLAGS)
        for path in sources
    ]
    # One copy of Cython's memoryview code, in place of one a module, halves the build.
    modules.append(Extension(SHARED, ["mapkit/_cython_shared.c"], extra_compile_args=FLAGS))
    return cythonize(
        modules,
        build_dir="build/cython",
        shared_utility_qualified_name=SHARED,
        quiet=True,
        compiler_directives={
            "language_level": 3,
            "annotation_typing": False,
            "infer_types": True,
            "initializedcheck": False,
            "wraparound": False,
            "auto_pickle": False,
        },
    )


setup(ext_modules=extensions(), cmdclass={"build_py": BuildData, "build_ext": BuildEngine})
