"""A push service on loopback, and the browsers behind it: it checks and decrypts what it gets."""

import json
import queue
import secrets
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid


def _text(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


class PushService:
    def __init__(self):
        self.status = 201
        self.answering = threading.Event()
        self.answering.set()
        self._pushes = queue.Queue()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body, status = self.rfile.read(int(self.headers["content-length"])), service.status
                service._pushes.put((self.path, self.headers, body))
                service.answering.wait()
                self.send_response(status)
                self.send_header("location", "/elsewhere")
                self.send_header("content-length", "0")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,)).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()

    def subscription(self, name):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _text(point), "auth": _text(self._auth)}
        return {"endpoint": f"{self.origin}/{name}", "expirationTime": None, "keys": keys}

    def next(self):
        """Whom it was for, what it says, and how it was sent."""
        path, headers, body = self._pushes.get(timeout=30)
        signed = headers["authorization"]
        assert Vapid.verify(signed)
        claims = json.loads(urlsafe_b64decode(signed.split(".")[1] + "=="))
        message = http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)
        how = claims | {"ttl": int(headers["ttl"]), "key": signed.rpartition("k=")[2]}
        return path[1:], json.loads(message), how
