"""Real `ladle serve` processes, and a real PostgreSQL."""

import os
import subprocess
import tempfile
from pathlib import Path

import pytest


@pytest.fixture
def small_disk():
    """A file system of its own, which can be filled."""
    if os.geteuid():
        pytest.skip("only root can mount a disk")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=128m", "tmpfs", folder], check=True)
        yield Path(folder)
        subprocess.run(["umount", "--lazy", folder], check=True)
