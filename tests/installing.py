"""Installing a program that the tests need, on a machine where that needs no password."""

import os
import shutil
import subprocess


def apt_install(package):
    if shutil.which("apt-get") and os.geteuid() == 0:
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "-y", "--no-install-recommends", package]):
            subprocess.run(["apt-get", "-qq", *command], env=quiet, check=False)
