"""The optional C extension. Everything else is declared in pyproject.toml."""

import sysconfig
from glob import glob

from setuptools import Extension, setup

# Free-threaded builds of CPython have no stable ABI; they get the Python kernels.
if sysconfig.get_config_var("Py_GIL_DISABLED"):
    setup()
else:
    setup(
        ext_modules=[
            Extension(
                "doublets.solver.graph._native",
                sources=sorted(glob("src/doublets/solver/graph/native/*.c")),
                depends=["src/doublets/solver/graph/native/kernels.h"],
                define_macros=[("Py_LIMITED_API", "0x030B0000")],
                py_limited_api=True,
                optional=True,
            )
        ],
        options={"bdist_wheel": {"py_limited_api": "cp311"}},
    )
