import errno
import secrets
import socket

import click

from infographix.cli._django import project

DEFAULT_PORT = 8000
NEEDING_NO_NAME = ("127.0.0.1", "localhost", "::1", "0.0.0.0", "::")  # each can be reached as loopback


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), help=f"Default: {DEFAULT_PORT}, or the next that is free.")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--only", type=click.Choice(["web", "worker"]), help="Run one half, where they have a machine each.")
def command(port: int | None, host: str, only: str | None) -> None:
    """Run the web app and its worker. Data lives in INFOGRAPHIX_HOME."""
    with project():
        from django.conf import settings

        from infographix import broker
        from infographix.serving.supervisor import StartFailed, Supervisor

        if not settings.PUBLIC_URL and host not in NEEDING_NO_NAME:
            raise click.ClickException(f"To listen on {host}, set INFOGRAPHIX_URL to the address that people will use.")
        if problem := broker.problem():
            raise click.ClickException(problem)
        # On a server the port is the proxy's business, and everyone signs in with a password.
        listener = (
            None if only == "worker" else _listen(host, DEFAULT_PORT if port is None and settings.PUBLIC_URL else port)
        )
        key = "" if settings.PUBLIC_URL else secrets.token_urlsafe(24)
        database = settings.HOME if "sqlite" in settings.DATABASES["default"]["ENGINE"] else "PostgreSQL"

        def announce() -> None:
            if listener is None:
                click.echo("The Infographix worker is running.")
            else:
                link = settings.PUBLIC_URL or f"{_address(listener)}/accounts/sign-in/{key}/"
                click.echo(f"Infographix is running. Open this link to sign in:\n\n    {link}\n")
            click.echo(f"Articles are kept in {database}. Stop with Ctrl-C.")

        try:
            Supervisor(listener, with_worker=only != "web", sign_in_key=key).run(announce)
        except StartFailed as error:
            raise click.ClickException(str(error)) from error


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in range(DEFAULT_PORT, DEFAULT_PORT + 50) if port is None else [port]:
        try:
            return socket.create_server((host, candidate), family=family, backlog=1024)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise click.ClickException(f"Cannot listen on {host}, port {candidate}: {error.strerror}") from error
    raise click.ClickException(f"Port {port or DEFAULT_PORT} is in use. Choose another with --port.")


def _address(listener: socket.socket) -> str:
    host = "[::1]" if listener.family == socket.AF_INET6 else "127.0.0.1"
    return f"http://{host}:{listener.getsockname()[1]}"
