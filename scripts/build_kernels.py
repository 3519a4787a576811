"""Compile the kernels beside their sources, where they have changed: a stale extension would shadow an edit."""

import os
from pathlib import Path

from setuptools import setup

os.chdir(Path(__file__).resolve().parents[1])
setup(script_args=["--quiet", "build_ext", "--inplace", "--parallel", str(os.cpu_count())])
