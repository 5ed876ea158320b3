"""The network between a server and its database, for a test to spoil."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit


class Cable:
    """`url` leads to the database through it."""

    def __init__(self, database):
        self.database = database
        self._port = urlsplit(database).port
        self._asking, self._answering = asyncio.Event(), asyncio.Event()
        self._ends, self._carriers = set(), set()
        self._cut = False
        self.read = bytearray()  # by the server
        self._trap = None
        self.mend()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        port = self._listener.sockets[0].getsockname()[1]
        self.url = self.database.replace(f":{self._port}/", f":{port}/")
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.cut()
        await asyncio.gather(*self._carriers)

    def spoil_at(self, text, how):
        """Just as the server sends this text. The future is done then."""
        self._trap = text.encode(), how, asyncio.Future()
        return self._trap[2]

    def stall(self):
        """As a frozen database does: what is sent meanwhile arrives once it is mended."""
        self._asking.clear()
        self._answering.clear()

    def hold_answers(self):
        self._answering.clear()

    def cut(self):
        for end in self._ends:
            end.transport.abort()
        self.mend()
        self._cut = True

    def mend(self):
        self._cut = False
        self._asking.set()
        self._answering.set()

    async def _connect(self, reader, writer):
        self._carriers.add(asyncio.current_task())
        ends = {writer}
        with suppress(OSError):
            answers, questions = await asyncio.open_connection("127.0.0.1", self._port)
            ends.add(questions)
            if not self._cut:
                self._ends |= ends
                await asyncio.gather(
                    self._carry(reader, questions, self._asking),
                    self._carry(answers, writer, self._answering),
                )
        self._ends -= ends
        for end in ends:
            end.transport.abort()

    async def _carry(self, reader, writer, passable):
        with suppress(OSError):
            while data := await reader.read(65536):
                if self._trap and self._trap[0] in data:
                    (_, how, sprung), self._trap = self._trap, None
                    sprung.set_result(how())
                await passable.wait()
                if not writer.is_closing():
                    writer.write(data)
                if passable is self._answering:
                    self.read += data
        writer.close()
