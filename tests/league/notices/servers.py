"""A webhook's far end and a mail server, each on a free port of 127.0.0.1."""

# aiosmtpd chooses the names of its hooks.
# ruff: noqa: N802

import json
import socket
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import NamedTuple

from aiosmtpd.controller import Controller


class Request(NamedTuple):
    path: str
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Hook(ThreadingHTTPServer):
    """Answers 200, once it has used up `answers`: statuses, or functions of the handler."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests, self.answers = [], []
        self.url = f"http://127.0.0.1:{self.server_port}/hooks/s3cret"

    def take(self):
        """Return the bodies that have arrived since the last call."""
        taken, self.requests = self.requests, []
        return [request.json for request in taken]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(Request(self.path, self.headers, body))
        reply = self.server.answers.pop(0) if self.server.answers else 200
        (reply if callable(reply) else answer(reply))(self)

    def do_GET(self):
        self.do_POST()

    def log_message(self, *arguments):
        pass


def answer(status, **headers):
    def reply(handler):
        handler.send_response(status)
        for name, value in headers.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.send_header("Content-Length", "0")
        handler.end_headers()

    return reply


@contextmanager
def serving(tls=None):
    with Hook() as hook:
        if tls:
            hook.socket = tls.wrap_socket(hook.socket, server_side=True)
        Thread(target=hook.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield hook
        finally:
            hook.shutdown()


class MailServer:
    """`refusals` holds its reply to an address. While `closed`, it turns every sender away."""

    def __init__(self):
        self.envelopes, self.refusals, self.closed = [], {}, False
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.controller = Controller(self, "127.0.0.1", self.port, server_hostname="mail.test")

    async def handle_MAIL(self, server, session, envelope, address, options):
        if self.closed:
            return "421 Closed"
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.refusals.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        self.envelopes.append(envelope)
        return "250 OK"

    def take(self):
        taken = [self.envelopes.pop(0) for _ in range(len(self.envelopes))]
        return [message_from_bytes(each.content, policy=policy.SMTP) for each in taken]
