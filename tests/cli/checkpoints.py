"""Watches a checkpoint that a count is writing."""

import subprocess
import time

import pytest
from command import HOJIN, objects


def status(file):
    return objects("job", "status", file)[0]


def wait_for_progress(file, beyond=0):
    for _ in range(600):
        shown = subprocess.run([HOJIN, "job", "status", file, "--quiet"], capture_output=True)
        if shown.returncode == 0 and int(status(file)["done"]) > beyond:
            return
        time.sleep(0.05)
    pytest.fail("nothing was saved")
