"""A web process: waitress on the socket that the supervisor opened."""

import os
import signal
import socket
import sys
from importlib import import_module

import waitress
from django.conf import settings

from infographix.serving.child import die_with_supervisor


def main(listener: int, ready: int) -> None:
    die_with_supervisor()
    from infographix.wsgi import application

    import_module(settings.ROOT_URLCONF)  # now, rather than in the first visitor's request
    proxy = {"trusted_proxy": settings.TRUSTED_PROXY, "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto"}
    server = waitress.create_server(
        application,
        sockets=[socket.socket(fileno=listener)],
        threads=8,
        connection_limit=1000,
        asyncore_use_poll=True,
        # Waitress hangs up on a larger body. Below that it spools to disk, and Django can say what the limit is.
        max_request_body_size=8 * settings.MAX_REQUEST_BYTES,
        ident="",
        **(proxy if settings.TRUSTED_PROXY else {}),
    )
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    os.write(ready, b".")
    server.run()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
