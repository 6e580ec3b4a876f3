"""Builds the page that a wheel serves, and fits the dependencies to the machine."""

import shutil
import subprocess
import sys
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging.tags import platform_tags


class FitDependencies(MetadataHookInterface):
    """MuJoCo's Linux wheels need glibc 2.28, and no marker tells that from Alpine's musl."""

    def update(self, metadata: dict[str, object]) -> None:
        glibc = any(tag.startswith("manylinux_2_28_") for tag in platform_tags())
        unfit = sys.platform == "linux" and not glibc
        metadata["dependencies"] = [
            wanted
            for wanted in self.config["dependencies"]
            if not (unfit and wanted.startswith("mujoco-core"))
        ]


class BuildPage(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        if version == "editable":  # A checkout's page is built by make, when its sources change.
            return
        npm = shutil.which("npm")
        if npm is None or shutil.which("node") is None:
            raise SystemExit(
                "Building kitchentable needs Node 20 or newer. "
                "Install it from https://nodejs.org and try again."
            )
        web = Path(self.root, "web")
        subprocess.run([npm, "ci", "--include=dev", "--no-audit", "--no-fund"], cwd=web, check=True)
        subprocess.run([npm, "run", "build"], cwd=web, check=True)
