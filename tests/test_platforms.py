"""Nothing is asked for on a computer that it has no wheel for."""

import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import hatch_build

ROOT = Path(__file__).parent.parent
SCARCE = {"mujoco-core", "typst", "psycopg[binary]"}


@pytest.mark.parametrize(
    ("system", "machine", "tag", "lacking"),
    [
        ("linux", "x86_64", "manylinux_2_28_x86_64", set()),
        ("linux", "aarch64", "manylinux_2_28_aarch64", set()),
        ("darwin", "arm64", "macosx_11_0_arm64", set()),
        ("win32", "AMD64", "win_amd64", set()),
        ("linux", "x86_64", "musllinux_1_2_x86_64", {"mujoco-core"}),
        ("darwin", "x86_64", "macosx_11_0_x86_64", {"mujoco-core"}),
        ("win32", "ARM64", "win_arm64", SCARCE),
    ],
)
def test_the_dependencies_fit_the_computer(monkeypatch, system, machine, tag, lacking):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    hook = hatch_build.FitDependencies(
        ROOT, project["tool"]["hatch"]["metadata"]["hooks"]["custom"]
    )
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(hatch_build, "platform_tags", lambda: [tag])
        hook.update(metadata := {})

    computer = {"sys_platform": system, "platform_machine": machine}
    asked = {
        wanted.name + "".join(f"[{extra}]" for extra in wanted.extras)
        for wanted in map(Requirement, metadata["dependencies"])
        if not wanted.marker or wanted.marker.evaluate(computer)
    }
    assert SCARCE - asked == lacking
