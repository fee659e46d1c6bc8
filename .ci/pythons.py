"""Install the newer Pythons of tests/test_other_pythons.py from conda-forge, and link them into a folder."""

import asyncio
import sys
from pathlib import Path

import rattler

VERSION = "3.14"
BUILDS = {f"python{VERSION}": "python-gil", f"python{VERSION}t": "python-freethreading"}


async def install(folder: Path) -> None:
    machine = rattler.VirtualPackage.detect()
    for command, build in BUILDS.items():
        packages = await rattler.solve(
            ["conda-forge"], [f"python={VERSION}", build], virtual_packages=machine
        )
        await rattler.install(packages, folder / build, show_progress=False)
        (folder / command).symlink_to(folder / build / "bin" / command)


asyncio.run(install(Path(sys.argv[1]).resolve()))
