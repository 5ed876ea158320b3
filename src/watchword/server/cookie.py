"""A cookie that gives a page back its token and its rooms, when its own storage has lost them.

Safari clears what scripts have stored after a week, and a Home Screen app starts with none of it.
The server only hands the text back, and never takes it for proof of who is asking.
"""

import re

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

NAME = "watchword"
KEPT_SECONDS = 400 * 86400  # the most that browsers allow
_TEXT = re.compile(r"token=[\w%&=+*.-]{1,3800}", re.ASCII)


async def browser_memory(request: Request) -> Response:
    """The page sends a header, which another site's page cannot do unasked."""
    offered = request.headers.get("x-remember")
    if offered is None:
        return Response(status_code=400)
    kept = request.cookies.get(NAME, "")
    response = PlainTextResponse(kept, headers={"cache-control": "no-store"})
    if _TEXT.fullmatch(offered):
        # With no path, it goes to this route's folder alone, under whatever path a proxy adds.
        secure = request.headers.get("origin", "").startswith("https:")
        response.set_cookie(
            NAME, offered, KEPT_SECONDS, path=None, secure=secure, httponly=True, samesite="strict"
        )
    return response
