"""What only the full stack has. `make test-full` runs these."""

import os
import shutil

import pytest


@pytest.fixture
def installed():
    """The path of a program that CI installs, and that a developer may lack."""

    def find(name):
        if not shutil.which(name) and not os.environ.get("CI"):
            pytest.skip(f"{name} is not installed")
        return shutil.which(name)

    return find
