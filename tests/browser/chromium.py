"""Finds Chromium on this machine. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

from tests.installing import apt_install

LIGHTEST = "chromium-headless-shell"
NAMES = (LIGHTEST, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright):
    """With no browser of the machine's own, Playwright uses the one that it fetched."""
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    # Loading from another host fails, and so is a console error.
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    flags += ["--disable-gpu-compositing"]
    # A test's page is gone before optimising its code, or tidying its memory, can pay.
    engine = "--no-opt --no-maglev --min-semi-space-size=32 --no-memory-reducer --no-flush-bytecode"
    flags += [f"--js-flags={engine}"]
    return playwright.chromium.launch(executable_path=find(), args=flags)


def install():
    for package in (LIGHTEST, "chromium"):
        if not find():
            apt_install(package)
    fetch = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not find() and subprocess.run(fetch, check=False).returncode:
        sys.exit("The tests need Chromium. Install it, or set CHROMIUM to its path.")


if __name__ == "__main__" and not find():
    install()
