import os
import signal
import subprocess
import time
from contextlib import suppress

from ephemeral_port_reserve import reserve

START_SECONDS = 90


def free_port():
    """Reserved for a minute, or another test could be given it before our server has started."""
    return reserve("127.0.0.1")


class Process:
    """A program in a process group of its own, which can be killed and started again."""

    def __init__(self, command, log, is_ready=lambda: True, **popen_arguments):
        self.command, self.log, self.is_ready = [str(part) for part in command], log, is_ready
        self.popen_arguments = popen_arguments
        self.popen = None

    @property
    def is_running(self):
        return self.popen is not None and self.popen.poll() is None

    def launch(self):
        with self.log.open("ab") as log:
            self.popen = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self.popen_arguments,
            )

    def wait_until_ready(self):
        give_up_at = time.monotonic() + START_SECONDS
        while not self.is_ready():
            if not self.is_running or time.monotonic() > give_up_at:
                self.kill()
                raise RuntimeError(f"{self.command} did not start:\n{self.log.read_text()}")
            time.sleep(0.05)

    def start(self):
        self.launch()
        self.wait_until_ready()
        return self

    def kill(self):
        """SIGKILL, for its children too."""
        if self.popen:
            with suppress(ProcessLookupError):
                os.killpg(self.popen.pid, signal.SIGKILL)
            self.popen.wait()
            self.popen = None

    def stop(self, with_signal=signal.SIGTERM):
        self.popen.send_signal(with_signal)
        exit_code = self.popen.wait(START_SECONDS)
        self.popen = None
        return exit_code
