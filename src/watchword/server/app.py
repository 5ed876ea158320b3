"""The routes."""

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from watchword.server import api, cookie
from watchword.server.guard import address_of
from watchword.server.session import serve_socket
from watchword.server.site import Site

PAGES = ("/", "/rules", "/key", "/print", "/r/{code}", "/watch/{display}", "/game/{id}")

# Sent with every answer.
HEADERS = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self';"
        " img-src 'self' data:; connect-src 'self'; manifest-src 'self'; base-uri 'self';"
        " form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),  # a room's address is the way into it
]


def make_app(site: Site) -> ASGIApp:
    async def health(_: Request) -> Response:
        if await site.hub.node.heartbeat.is_well():
            return PlainTextResponse("ok\n")
        return PlainTextResponse("The store is unavailable.\n", 503)

    async def metrics(request: Request) -> Response:
        # A proxy or tunnel brings the public, and a visitor cannot take its header off.
        if "x-forwarded-for" in request.headers or "forwarded" in request.headers:
            return PlainTextResponse("Not Found", 404)
        return Response(site.metrics.text(), media_type=CONTENT_TYPE_LATEST)

    http = Starlette(
        routes=[
            *(Route(path, site.pages.index) for path in PAGES),
            Route("/static/{path:path}", site.pages.static),
            *api.routes(site),
            Route("/api/browser/memory", cookie.browser_memory, methods=["POST"]),
            Route("/healthz", health),
            Route("/metrics", metrics),
        ]
    )
    http.router.redirect_slashes = False  # a redirect would not know a proxy's sub-path

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await site.pacer.wait(address_of(HTTPConnection(scope)))
        # Not through Starlette, whose layers would stay in memory and wrap every message sent.
        if scope["type"] == "websocket" and scope["path"] == "/socket":
            await serve_socket(site, WebSocket(scope, receive, send), send)
        else:
            await http(scope, receive, send)

    return app
