"""The two servers: waitress for one process on any platform, and gunicorn for several."""

import os
import shutil
import signal
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from typing import Any

from api.server.arrival_time import stamp_arrivals
from api.server.work_pool import MOST_THREADS
from card_data.errors import DeckwrightError
from validator.batches.submissions import MAX_BATCH_BYTES

THREADS = 8 + MOST_THREADS
"""Eight are always left for light requests."""
_STACK_BYTES = 2 * 1024 * 1024
"""At the usual 8 MB, so many threads would reserve half of a memory cap of 1 GB."""
_TURN_SECONDS = 0.0005
"""How long a thread runs while another waits. The usual 5 ms is longer than a whole check, which waits many times."""
CONNECTIONS = 4_000
GRACE_SECONDS = 25
"""How long a stop waits for the requests in progress."""

AppFactory = Callable[[], Any]
"""Makes the WSGI application. With several workers, each calls it after the fork."""

Announce = Callable[[int], None]
"""A callback that is given the port once the server listens."""


def _cannot_listen(host: str, port: int, error: Exception) -> DeckwrightError:
    return DeckwrightError(
        "server_cannot_listen", host=host, port=port, cause=getattr(error, "strerror", None) or error
    )


def _allow_many_files() -> None:
    """Raise the limit on open files. Each connection takes one, and the default is often 256 or 1,024."""
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * CONNECTIONS if hard == resource.RLIM_INFINITY else min(hard, 2 * CONNECTIONS)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _prepare_threads() -> None:
    threading.stack_size(_STACK_BYTES)
    sys.setswitchinterval(_TURN_SECONDS)


def serve_alone(create_app: AppFactory, host: str, port: int, announce: Announce) -> None:
    from waitress import wasyncore
    from waitress.server import create_server

    _allow_many_files()
    _prepare_threads()
    channels: dict[int, Any] = {}
    options = {
        "threads": THREADS,
        "connection_limit": CONNECTIONS if os.name == "posix" else 400,
        "max_request_body_size": 2 * MAX_BATCH_BYTES,
        "recv_bytes": 262_144,  # Reading an upload in small pieces would hold up other requests.
        "clear_untrusted_proxy_headers": False,  # The application heeds them only if it is told of a proxy.
    }
    app = create_app()
    try:
        server = create_server(app, channels, host=host, port=port, **options)  # type: ignore[arg-type]
    except (OSError, ValueError) as error:
        raise _cannot_listen(host, port, error) from None
    stamp_arrivals(channels)
    stops: list[float] = []
    for each in (signal.SIGTERM, signal.SIGINT):
        signal.signal(each, lambda *_: stops.append(time.monotonic() + GRACE_SECONDS))
    announce(int(getattr(server, "effective_port", port)))
    while not stops:
        wasyncore.loop(timeout=0.5, use_poll=True, map=channels, count=1)
    for channel in channels.values():
        channel.accepting = False
    while len(stops) == 1 and time.monotonic() < stops[0] and any(map(_is_busy, channels.values())):
        wasyncore.loop(timeout=0.1, use_poll=True, map=channels, count=1)


def _is_busy(channel: Any) -> bool:
    """Whether a request is coming in, being answered, or going out."""
    return any(getattr(channel, part, None) for part in ("request", "requests", "total_outbufs_len"))


def serve_with_workers(create_app: AppFactory, host: str, port: int, workers: int, announce: Announce) -> None:
    if os.name != "posix":
        raise DeckwrightError("server_workers_need_posix")
    from gunicorn.app.base import BaseApplication

    _allow_many_files()
    _prepare_threads()
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, ValueError) as error:
        raise _cannot_listen(host, port, error) from None
    port = listener.getsockname()[1]
    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "gthread",
        "threads": THREADS,
        "worker_connections": CONNECTIONS,
        "graceful_timeout": GRACE_SECONDS,
        "timeout": 120,
        "keepalive": 75,
        "forwarded_allow_ips": "",
        "loglevel": "warning",
        "control_socket_disable": True,
        "when_ready": lambda _: announce(port),
    }

    class Application(BaseApplication):
        def load_config(self) -> None:
            for name in options.keys() & self.cfg.settings.keys():
                self.cfg.set(name, options[name])

        def load(self) -> Any:
            return create_app()

    folder, master = tempfile.mkdtemp(prefix="deckwright-metrics-"), os.getpid()
    os.environ.setdefault("PROMETHEUS_MULTIPROC_DIR", folder)
    try:
        Application().run()
    finally:
        if os.getpid() == master:  # A forked worker that exits reaches this block too.
            shutil.rmtree(folder, ignore_errors=True)
