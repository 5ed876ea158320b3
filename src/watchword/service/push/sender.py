"""Encrypting, signing and sending one message. Its libraries are large, so it is imported late."""

import asyncio
import logging
import time
from base64 import urlsafe_b64encode

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from pywebpush import WebPusher

from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Subscription

TIMEOUT = aiohttp.ClientTimeout(total=10)
AT_ONCE = 50  # to one service, so that a dead one holds up no other
SIGNED_FOR = 12 * 3600  # seconds. A service refuses more than a day, by its own clock.
GONE = (404, 410)

log = logging.getLogger(__name__)


def new_key() -> bytes:
    vapid = Vapid()
    vapid.generate_keys()
    return bytes(vapid.private_pem())


class Sender:
    def __init__(self, key: bytes, subject: str) -> None:
        self._vapid = Vapid.from_pem(key)
        self._subject = subject
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = urlsafe_b64encode(point).rstrip(b"=").decode()
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, limit_per_host=AT_ONCE),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=TIMEOUT,
        )
        self._warned_at = 0.0

    @staticmethod
    def encrypt(subscription: Subscription, message: bytes) -> bytes:
        keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
        try:
            pusher = WebPusher({"endpoint": subscription.endpoint, "keys": keys})
            return bytes(pusher.encode(message)["body"])
        except Exception:
            raise Refusal("malformed", detail="Those are not the keys of a subscription") from None

    async def send(self, subscription: Subscription, origin: str, message: bytes, ttl: int) -> bool:
        """False if the service says that there is no such subscription."""
        claims = {"aud": origin, "sub": self._subject, "exp": int(time.time()) + SIGNED_FOR}
        body, signed = await asyncio.to_thread(
            lambda: (self.encrypt(subscription, message), self._vapid.sign(claims))
        )
        headers = signed | {"Content-Encoding": "aes128gcm", "TTL": str(ttl), "Urgency": "high"}
        try:
            async with self._session.post(
                subscription.endpoint, data=body, headers=headers, allow_redirects=False
            ) as answer:
                if answer.status >= 300 and answer.status not in GONE:
                    self._warn(origin, f"status {answer.status}")
                return answer.status not in GONE
        except (aiohttp.ClientError, TimeoutError) as error:
            self._warn(origin, type(error).__name__)  # its message holds the endpoint, a secret
            return True

    async def close(self) -> None:
        await self._session.close()

    def _warn(self, origin: str, why: str) -> None:
        if time.time() > self._warned_at + 600:
            self._warned_at = time.time()
            log.warning("A push to %s failed (%s).", origin, why)
