"""Each side as its users would run it, on loopback and with an empty database."""

import os
import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from subprocess import DEVNULL, Popen
from tempfile import TemporaryDirectory

import psutil
import yaml
from aiohttp.test_utils import unused_port

from benchmarks.speed.homes import LADLE, TOKEN
from benchmarks.stock import peer

LOOPBACK = "127.0.0.1"


@dataclass
class Server:
    url: str
    path: str  # to which a message is posted
    fields: tuple[str, str]  # its names for the sender and the text
    processes: list[psutil.Process]
    headers: dict[str, str] = field(default_factory=dict)

    def megabytes(self) -> float:
        family = [each for process in self.processes for each in (process, *process.children(recursive=True))]
        return float(sum(each.memory_info().rss for each in family) / 1e6)


@contextmanager
def ladle() -> Iterator[Server]:
    port = unused_port()
    command = [LADLE, "serve", "--port", port]
    with TemporaryDirectory() as home:
        environment = os.environ | {"LADLE_HOME": home, "LADLE_API_TOKEN": TOKEN}
        with _running({port: command}, Path(home), environment) as processes:
            headers = {"Authorization": f"Bearer {TOKEN}"}
            yield Server(f"http://{LOOPBACK}:{port}", "/api/messages", ("user", "text"), processes, headers)


@contextmanager
def stock(project: Path) -> Iterator[Server]:
    port, actions_port = unused_port(), unused_port()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        endpoints = {
            "action_endpoint": {"url": f"http://{LOOPBACK}:{actions_port}/webhook"},
            "tracker_store": {"type": "SQL", "dialect": "sqlite", "db": str(folder / "trackers.db")},
        }
        (folder / "endpoints.yml").write_text(yaml.safe_dump(endpoints))
        (folder / "credentials.yml").write_text("rest:")
        (folder / "domain.yml").symlink_to(project / "domain.yml")
        (folder / "idle.py").symlink_to(Path(__file__).with_name("idle.py"))
        model = project / peer.MODEL
        commands = {
            port: [peer.PROGRAMS / "rasa", "run", "--model", model, "--enable-api", "-i", LOOPBACK, "-p", port],
            actions_port: [peer.PROGRAMS / "python", "-m", "rasa_sdk", "--actions", "idle", "-p", actions_port],
        }
        with _running(commands, folder, peer.ENVIRONMENT) as processes:
            yield Server(f"http://{LOOPBACK}:{port}", "/webhooks/rest/webhook", ("sender", "message"), processes)


@contextmanager
def _running(
    commands: dict[int, Sequence[object]], folder: Path, environment: dict[str, str]
) -> Iterator[list[psutil.Process]]:
    """Starts them together, and waits until each listens on its port."""
    log = folder / "errors.log"
    with log.open("w") as errors, ExitStack() as stack:
        started = {}
        for port, command in commands.items():
            process = Popen([*map(str, command)], cwd=folder, env=environment, stdout=DEVNULL, stderr=errors)
            started[port] = stack.enter_context(process)
            stack.callback(process.kill)
        for port, process in started.items():
            while not _is_listening(port):
                if process.poll() is not None:
                    raise RuntimeError(f"{commands[port]} stopped:\n{log.read_text()[-3000:]}")
                time.sleep(0.02)
        yield [psutil.Process(process.pid) for process in started.values()]
        # Rasa answers 200 even when its action server has failed.
        if faults := [line for line in log.read_text().splitlines() if "ERROR" in line]:
            raise RuntimeError(f"{len(faults)} errors were logged. The first: {faults[0]}")


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0
