import subprocess
import sys

import pytest

FILL_THEN_CLOSE_THE_FIRST = """
import os, resource, sys
from contextlib import suppress
from cuttle_api.server.open_files import open_files

resource.setrlimit(resource.RLIMIT_NOFILE, (100, 100))
open_files.raise_limit()
files = []
with suppress(OSError):
    while True:
        files.append(os.open(os.devnull, os.O_RDONLY))
for file in files[: int(sys.argv[1])]:
    os.close(file)
for _ in range(20):
    open_files.warn_if_used_up()
"""


@pytest.mark.parametrize(("free", "warnings"), [(0, 1), (1, 1), (7, 1), (8, 0)])
def test_it_warns_once_by_how_many_files_are_free_whatever_their_numbers(free, warnings):
    command = [sys.executable, "-c", FILL_THEN_CLOSE_THE_FIRST, str(free)]
    logged = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert logged.count("The limit of 100 open files is reached") == warnings
