"""A process of the work pool. It has an application of its own, and answers one request at a time.

Heavy work needs processes, since threads of one process take turns on one core and cannot be stopped.
"""

import gc
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from io import BytesIO
from typing import IO, Any, NamedTuple

from werkzeug.test import run_wsgi_app

from api.server.allocator import return_large_blocks
from card_data.garbage_collection import collect_garbage_seldom

AppFactory = Callable[[], Any]


class Question(NamedTuple):
    environ: dict[str, Any]
    body: bytes


class Answer(NamedTuple):
    body: bytes
    status: str
    headers: list[tuple[str, str]]


class PoolProcess:
    """The server's handle on one process, which is started when it is first needed and again after it has ended."""

    def __init__(self, create_app: AppFactory, niceness: int) -> None:
        self._setup = pickle.dumps(create_app), niceness
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> "subprocess.Popen[bytes]":
        if self._process is None or self._process.poll() is not None:
            self.stop()
            command = [sys.executable, "-P", "-c", f"import {__name__} as own; own.main()"]
            environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
            environment.pop("PROMETHEUS_MULTIPROC_DIR", None)  # The server counts the requests.
            # In a process group of its own, it is spared by Ctrl+C, and can be ended together with its children.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, process_group=_OWN_GROUP
            )
            _send(self._process.stdin, self._setup)
        return self._process

    def ask(self, question: Question) -> Future[Answer | None]:
        """Hand over a request. The result is None if the process ends without an answer."""
        process, answer = self.start(), Future[Answer | None]()

        def exchange() -> None:
            try:
                _send(process.stdin, question)
                answer.set_result(_receive(process.stdout))
            except (OSError, EOFError, ValueError, pickle.UnpicklingError):
                answer.set_result(None)

        threading.Thread(target=exchange, daemon=True).start()
        return answer

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:  # Leaving the block closes the pipes, and waits for the process.
                _end_with_children(process.pid)


_OWN_GROUP = 0 if os.name == "posix" else None


def _end_with_children(pid: int) -> None:
    if os.name == "posix":
        os.killpg(pid, signal.SIGKILL)
    else:
        os.kill(pid, signal.SIGTERM)


def _send(pipe: IO[bytes] | None, message: object) -> None:
    assert pipe
    pickle.dump(message, pipe)
    pipe.flush()


def _receive(pipe: IO[bytes] | None) -> Any:
    assert pipe
    return pickle.load(pipe)


def main() -> None:
    """Answer the requests that come on standard input, until the server ends."""
    # The pipes move to descriptors that children do not inherit, and whatever is printed goes to standard error.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    factory, niceness = _receive(incoming)
    if os.name == "posix":
        os.nice(niceness)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A server that is told to stop first finishes its requests.
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)  # Outside the terminal's process group, logging may raise it.
    questions: queue.SimpleQueue[Question] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, questions), daemon=True).start()
    app = pickle.loads(factory)()
    collect_garbage_seldom()
    return_large_blocks()
    while True:
        _send(outgoing, _answer(app, questions.get()))
        gc.collect(1)


def _listen(incoming: IO[bytes], questions: "queue.SimpleQueue[Question]") -> None:
    """Pass on the server's requests. However the server ends, the pipe closes, and this process ends too."""
    try:
        while True:
            questions.put(_receive(incoming))
    finally:
        _end_with_children(os.getpid())


def _answer(app: Any, question: Question) -> Answer:
    streams = {"wsgi.input": BytesIO(question.body), "wsgi.errors": sys.stderr, "wsgi.input_terminated": True}
    environ = question.environ | streams | {"CONTENT_LENGTH": str(len(question.body))}
    environ.pop("HTTP_TRANSFER_ENCODING", None)
    if environ["REQUEST_METHOD"] == "HEAD":  # The server drops the body, once it has measured it.
        environ["REQUEST_METHOD"] = "GET"
    chunks, status, headers = run_wsgi_app(app, environ, buffered=True)
    return Answer(b"".join(chunks), status, list(headers))
