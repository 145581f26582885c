"""A program that listens on loopback for as long as a test needs it."""

import socket
import time
from contextlib import contextmanager
from subprocess import Popen

PATIENCE_SECONDS = 600  # a first start may have to compile


@contextmanager
def listening(command, port, **options):
    with Popen(command, **options) as process:
        try:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not _is_open(port):
                assert process.poll() is None and time.monotonic() < deadline, f"{command} did not start"
                time.sleep(0.2)
            yield process
        finally:
            process.terminate()


def _is_open(port):
    with socket.socket() as knock:
        return knock.connect_ex(("127.0.0.1", port)) == 0
