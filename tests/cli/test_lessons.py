"""Runs every command of docs/lessons.md and README.ja.md, and compares its output with the page's."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from command import HOJIN, ROOT


def transcript(page):
    """Yields each command of the page's console blocks, with the text under it."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        for entry in re.split(r"^\$ ", block, flags=re.M)[1:]:
            yield entry.split("\n", 1)


@pytest.mark.parametrize("name", ["docs/lessons.md", "README.ja.md"])
def test_the_commands_print_what_the_page_shows(name, tmp_path):
    environment = {**os.environ, "PATH": f"{Path(HOJIN).parent}:{os.environ['PATH']}"}
    entries = list(transcript(ROOT / name))
    assert entries
    for command, shown in entries:
        done = subprocess.run(
            command, shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=120
        )
        printed = done.stdout + (f"(exit {done.returncode})\n" if done.returncode else "")
        # An ellipsis stands for any output, but not for an exit code.
        pattern = re.escape(shown).replace(r"\.\.\.", r"(?:(?!\(exit ).)*")
        assert re.fullmatch(pattern, printed, re.S), f"{command}\n{printed[:2000]}\n{done.stderr}"
        for written in re.findall(r" -o (\S+)", command):
            assert (tmp_path / written).stat().st_size > 0
