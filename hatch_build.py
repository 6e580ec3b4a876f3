"""Builds the page before a wheel is made, so that the wheel serves it."""

import shutil
import subprocess
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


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
