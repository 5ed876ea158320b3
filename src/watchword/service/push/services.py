"""The push services that a server may call."""

import re
from collections.abc import Collection

# So plain that no two URL parsers can read another host in it.
ORIGIN = r"https?://(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?"
_ENDPOINT = re.compile(rf"({ORIGIN})/[\w.~%!$&'()*+,;=:@/?-]*", re.ASCII)
_OF_BROWSERS = re.compile(
    r"https://("
    r"fcm\.googleapis\.com"  # Chrome
    r"|updates\.push\.services\.mozilla\.com"  # Firefox
    r"|[a-z0-9-]+\.push\.apple\.com"  # Safari
    r"|[a-z0-9-]+\.notify\.windows\.com"  # Edge
    r")"
)


def allowed_origin(endpoint: str, more: Collection[str]) -> str | None:
    found = _ENDPOINT.fullmatch(endpoint)
    if found and (_OF_BROWSERS.fullmatch(found[1]) or found[1] in more):
        return found[1]
    return None
