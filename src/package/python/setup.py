"""Builds the extension with the project's Makefile, and puts it into the wheel."""

import ctypes
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Tuple

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py

try:
    from setuptools.command.bdist_wheel import bdist_wheel
except ImportError:
    from wheel.bdist_wheel import bdist_wheel

ROOT = Path(__file__).resolve().parents[3]
HEADER = (ROOT / "src" / "minesweeper.h").read_text(encoding="utf-8")


class BuildWithExtension(build_py):
    def run(self) -> None:
        super().run()
        package = Path(self.build_lib) / "sqlite_minesweeper"
        build = Path(self.build_lib).parent / "make"
        subprocess.run([os.environ.get("MAKE", "make"), f"BUILD={build}"], cwd=ROOT, check=True)
        (extension,) = build.glob("minesweeper.*")
        # The wheel is tagged for this Python's platform, so the binary has to load here.
        ctypes.CDLL(str(extension))
        shutil.copy(extension, package)


class BinaryDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        return True


class WheelForAnyPython(bdist_wheel):
    def get_tag(self) -> Tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


with tempfile.TemporaryDirectory() as scratch:
    setup(
        version=re.findall(r'MINESWEEPER_VERSION "(.*)"', HEADER)[0],
        distclass=BinaryDistribution,
        cmdclass={"build_py": BuildWithExtension, "bdist_wheel": WheelForAnyPython},
        options={"build": {"build_base": scratch}, "egg_info": {"egg_base": scratch}},
    )
