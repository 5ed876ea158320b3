"""The client's files, held in memory and compressed once."""

import gzip
import hashlib
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

STATIC = Path(__file__).parent / "static"

# Not from `mimetypes`, which on Windows reads a registry that is often wrong about scripts.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class _File:
    def __init__(self, suffix: str, body: bytes) -> None:
        self.body = body
        self.type = _TYPES.get(suffix, "application/octet-stream")
        self.tag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'

    @cached_property
    def packed(self) -> bytes:
        return gzip.compress(self.body, mtime=0)

    def response(self, request: Request) -> Response:
        # Names are fixed, so a browser must ask each time whether its copy is current.
        headers = {"etag": self.tag, "cache-control": "no-cache", "vary": "accept-encoding"}
        if self.tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", "") and self.type != "font/woff2":
            headers["content-encoding"] = "gzip"
            return Response(self.packed, headers=headers, media_type=self.type)
        return Response(self.body, headers=headers, media_type=self.type)


class Pages:
    def __init__(self) -> None:
        self._files = {
            path.relative_to(STATIC).as_posix(): _File(path.suffix, path.read_bytes())
            for path in sorted(STATIC.rglob("*"))
            if path.is_file()
        }
        tags = "".join(file.tag for file in self._files.values())
        self.build = hashlib.sha256(tags.encode()).hexdigest()[:12]
        index = self._files.pop("index.html", _File("", b"")).body
        index = index.replace(b"{{build}}", self.build.encode())
        index = index.replace(b"{{version}}", version("watchword").encode())
        # Every link is relative to the base, so the server need not know a proxy's sub-path.
        self._index = [_File(".html", index.replace(b"{{base}}", up)) for up in (b"./", b"../")]

    async def index(self, request: Request) -> Response:
        return self._index[bool(request.path_params)].response(request)

    async def static(self, request: Request) -> Response:
        if file := self._files.get(request.path_params["path"]):
            return file.response(request)
        return PlainTextResponse("Not Found", 404)
