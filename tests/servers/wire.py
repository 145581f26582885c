"""A line between two ports on loopback, which can be cut."""

import asyncio
from contextlib import asynccontextmanager, suppress


class Wire:
    def __init__(self, port):
        self._far_port, self._ends = port, set()
        self.cuts_at = None  # asked of all that is sent. If true, that gets through and its answer does not

    @asynccontextmanager
    async def laid(self):
        server = await asyncio.start_server(self._join, "127.0.0.1", 0, backlog=1000)
        self.port = server.sockets[0].getsockname()[1]
        yield self
        server.close()
        self.cut()

    def cut(self):
        for each in self._ends:
            each.transport.abort()

    async def _join(self, near_reader, near):
        far_reader, far = await asyncio.open_connection("127.0.0.1", self._far_port)
        self._ends |= {near, far}
        await asyncio.gather(self._carry(near_reader, far, sender=near), self._carry(far_reader, near))
        self._ends -= {near, far}

    async def _carry(self, reader, writer, sender=None):
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                writer.write(data)
                if sender and self.cuts_at and self.cuts_at(data):
                    sender.transport.abort()
        writer.close()
