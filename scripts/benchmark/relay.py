"""The bare durable relay: Watchword's server stack and store, and no game.

Each message is stored as a snapshot and a log entry, acknowledged, and sent to its whole room.
The message says how large the snapshot and the view are to be. A view of no size is not sent.
"""

import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

import msgspec
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from watchword.server import network
from watchword.server.config import Config
from watchword.server.run import run_tuned
from watchword.server.stack import Server
from watchword.storage import open_store
from watchword.storage.store import Cold, Write


async def main(data: Path, port: int) -> None:
    store = await open_store(data)
    rooms: defaultdict[str, list[WebSocket]] = defaultdict(list)
    versions: Counter[str] = Counter()

    async def relay(socket: WebSocket) -> None:
        await socket.accept()
        code = await socket.receive_text()
        rooms[code].append(socket)
        await socket.send_text('{"type":"view"}')
        async for text in socket.iter_text():
            versions[code] += 1
            version = versions[code]
            move = msgspec.json.decode(text)
            view = f'{{"type":"view","id":"{move["id"]}"}}'.ljust(move["view_bytes"])
            state = text.encode().ljust(move["state_bytes"])
            cold = Cold(code, time.time(), b"") if version == 1 else None
            await store.save(Write(code, version, state, text.encode(), cold=cold))
            await socket.send_text(f'{{"type":"ack","id":"{move["id"]}"}}')
            for other in rooms[code] if move["view_bytes"] else ():
                await other.send_text(view)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await relay(WebSocket(scope, receive, send))
        else:
            await Response()(scope, receive, send)  # /healthz

    server = Server(app, Config(data), on_drain=lambda: None)
    await server.serve([network.listen("127.0.0.1", port)])


if __name__ == "__main__":
    # Called as `watchword serve` is: --port P --data DIR
    flags = dict(zip(sys.argv[1::2], sys.argv[2::2], strict=True))
    run_tuned(main(Path(flags["--data"]), int(flags["--port"])))
