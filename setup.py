"""Builds the compiled half of the Python package with CMake. The rest is in pyproject.toml."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent


def project_version() -> str:
    version: str = re.findall(r"project\(\w+ VERSION (\S+)",
                              (ROOT / "CMakeLists.txt").read_text(encoding="utf-8"))[0]
    return version


def run_cmake(*arguments: str) -> None:
    if shutil.which("cmake") is None or subprocess.run(["cmake", *arguments]).returncode != 0:
        sys.exit("parlor-ludo could not be compiled. It needs CMake, a C++20 compiler and the "
                 "libraries that docs/python.md lists under Installing.")


class BuildWithCMake(build_ext):
    def build_extension(self, extension: Extension) -> None:
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        generator = ["-G", "Ninja"] if shutil.which("ninja") else []
        # A fresh folder, because a kept one would remember another Python.
        with tempfile.TemporaryDirectory(prefix="build-pip-", dir=ROOT) as folder:
            run_cmake("-S", str(ROOT), "-B", folder, *generator, "-DCMAKE_BUILD_TYPE=Release",
                      "-DPARLOR_TESTS=OFF", "-DPARLOR_PYTHON=ON",
                      f"-DPython_EXECUTABLE={sys.executable}")
            run_cmake("--build", folder, "--target", "ludopy", "--parallel", jobs)
            shutil.copy(next(Path(folder, "python", "ludopy").glob("_core*.so")), target)


setup(
    version=project_version(),
    package_dir={"": "app/python"},
    packages=["ludopy"],
    package_data={"ludopy": ["py.typed", "*.pyi"]},
    ext_modules=[Extension("ludopy._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
    options={"build": {"build_base": "build/pip"}},
)
