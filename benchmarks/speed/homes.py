"""Running `ladle` on a scratch home."""

import asyncio
import os
import sys
import time
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

LADLE = Path(sys.executable).with_name("ladle")
TOKEN = "benchmark"
LONGEST_LINE_BYTES = 2**30
SOME_LEFT_OUT = 3  # the exit code when a row got no plan, or a photo no number


@dataclass(frozen=True)
class Home:
    folder: Path
    settings: dict[str, str] = field(default_factory=dict)

    async def run(self, *arguments: object) -> float:
        """In seconds, from the start of the process to its end."""
        start = time.perf_counter()
        process = await self._start(arguments, stdin=DEVNULL, stdout=DEVNULL, stderr=PIPE)
        _, complaint = await process.communicate()
        if process.returncode == SOME_LEFT_OUT:
            print(complaint.decode(), file=sys.stderr)
        elif process.returncode:
            raise RuntimeError(f"ladle {' '.join(map(str, arguments))} failed: {complaint.decode()[-2000:]}")
        return time.perf_counter() - start

    @asynccontextmanager
    async def running(self, *arguments: object) -> AsyncIterator[Process]:
        process = await self._start(arguments, stdin=PIPE, stdout=PIPE)
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                process.terminate()
            await process.wait()

    async def _start(self, arguments: tuple[object, ...], **streams: int) -> Process:
        """Without the caller's own settings, which may name their database or a messenger."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("LADLE_")}
        settings = inherited | {"LADLE_HOME": str(self.folder), "LADLE_API_TOKEN": TOKEN} | self.settings
        command = [LADLE, *map(str, arguments)]
        return await asyncio.create_subprocess_exec(*command, env=settings, limit=LONGEST_LINE_BYTES, **streams)
