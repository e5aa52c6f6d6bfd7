"""The `cuttle` command, on a wall clock that is off by the seconds in the file TEST_CLOCK_FILE."""

import os
import sys
import threading
import time
from pathlib import Path

import time_machine

from cuttle_api.cli import main


class SteppedClock:
    """For a test's site: pass it `command` and `environment`, then set the offset at any time."""

    command = (sys.executable, "-m", __spec__.name)

    def __init__(self, folder, seconds=0):
        self.file = folder / "clock"
        self.environment = {
            "TEST_CLOCK_FILE": str(self.file),
            "PYTHONPATH": str(Path(__file__).parents[2]),
        }
        self.set_offset(seconds)

    def set_offset(self, seconds):
        self.file.with_suffix(".draft").write_text(str(seconds))
        self.file.with_suffix(".draft").replace(self.file)


def follow_the_file():
    traveller, offset = time_machine.travel(time.time()).start(), 0

    def look():
        nonlocal offset
        wanted = int(Path(os.environ["TEST_CLOCK_FILE"]).read_text())
        traveller.shift(wanted - offset)
        offset = wanted

    def keep_looking():
        while not time.sleep(0.05):
            look()

    def start_thread():
        threading.Thread(target=keep_looking, daemon=True).start()

    time.time()  # The traveller starts to tick when it is first read.
    look()
    start_thread()
    os.register_at_fork(after_in_child=start_thread)


if __name__ == "__main__":
    follow_the_file()
    main()
