"""Workers on a Dask cluster. Like outfits.py, it loads before the engine does."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from distributed import Client, Worker, WorkerPlugin

from actions.wording import words
from bot.commands.ward.crews import Crew, Halted
from bot.commands.ward.outfits import Outfit

CONNECT_SECONDS = 5
WORKER_SECONDS = 30


class Outfitter(WorkerPlugin):
    """The scheduler gives it to every worker, those that join later too."""

    def __init__(self, outfit: Outfit) -> None:
        self.name, self._outfit = outfit.key, outfit

    def setup(self, worker: Worker) -> None:
        self._outfit.settle_in(Path(worker.local_directory))

    def teardown(self, worker: Worker) -> None:
        self._outfit.remove()


@contextmanager
def cluster_crew(outfit: Outfit, address: str) -> Iterator[Crew]:
    """When a worker dies, the scheduler gives its tasks to another."""
    for name in ("distributed", "distributed.client"):  # which would log a traceback for what Ladle says in a line
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise Halted(words("ward.unreachable", address=address, error=error)) from error

    def check() -> None:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError as error:
            raise Halted(words("ward.no_workers", address=address, seconds=WORKER_SECONDS)) from error

    with client:
        check()
        try:
            client.register_plugin(Outfitter(outfit))
        except ImportError as error:
            raise Halted(words("ward.unfit_worker", error=error)) from error
        executor = client.get_executor(pure=False)  # type: ignore[no-untyped-call]
        try:
            yield Crew(executor, sum(client.nthreads().values()), check)  # type: ignore[no-untyped-call]
        finally:
            executor.shutdown(wait=False)
            if client.status == "running":
                with suppress(OSError):
                    client.unregister_worker_plugin(outfit.key)  # type: ignore[no-untyped-call]
