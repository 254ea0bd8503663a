"""The wire: JSON over TCP on loopback. Each side listens, and opens a connection to the other to say something."""

import codecs
import errno
import json
import queue
import selectors
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

LOOPBACK = "127.0.0.1"
LONGEST_MESSAGE = 64 * 2**20
_POLL_SECONDS = 0.05
_EXCERPT = 40

Message = dict[str, Any]


class LinkError(Exception):
    """TTS cannot be reached, or cannot reach us. The text says so in a sentence."""


@dataclass(frozen=True)
class Garbled:
    """Something arrived that is no message."""

    reason: str


class Reader:
    """Cuts one connection's bytes into messages. They have no length prefix, so it waits until the JSON parses."""

    def __init__(self) -> None:
        self.is_done = False
        self._characters = codecs.getincrementaldecoder("utf-8-sig")(errors="replace")
        self._text = ""

    def feed(self, data: bytes, *, last: bool = False) -> list[Message | Garbled]:
        self._text += self._characters.decode(data, final=last)
        found: list[Message | Garbled] = []
        while (text := self._text.lstrip()).startswith("{"):
            try:
                message, end = json.JSONDecoder(strict=False).raw_decode(text)
            except (ValueError, RecursionError):
                break
            self._text = text[end:]
            has_id = type(message.get("messageID")) is int
            found.append(message if has_id else Garbled(f"it has no messageID: {_excerpt(text[:end])}"))
        if len(text) > LONGEST_MESSAGE:
            found.append(Garbled(f"it is longer than {LONGEST_MESSAGE} characters"))
        elif text and (last or not text.startswith("{")):
            found.append(Garbled(f"it is not a whole JSON object: {_excerpt(text)}"))
        elif not last:
            return found
        self.is_done = True
        return found


class Link:
    """Sends to TTS's port, and gathers in a thread what arrives at ours, so that TTS never waits for a build."""

    def __init__(self, tts_port: int, listen_port: int) -> None:
        self.tts_port = tts_port
        self.listen_port = listen_port
        self._inbox: queue.SimpleQueue[Message | Garbled] = queue.SimpleQueue()
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None

    @property
    def is_listening(self) -> bool:
        return self._thread is not None

    def listen(self) -> None:
        """Start to listen, unless that is done. Raises LinkError if the port cannot be had."""
        if self._thread:
            return
        try:
            server = socket.create_server((LOOPBACK, self.listen_port), backlog=socket.SOMAXCONN)
        except OSError as error:
            is_busy = error.errno == errno.EADDRINUSE
            cause = "it is in use, perhaps by another watch or an editor's TTS plug-in" if is_busy else error.strerror
            raise LinkError(
                f"Cannot listen on port {self.listen_port}: {cause}. Nothing is sent to TTS until it is free."
            ) from None
        self._closing.clear()
        self._thread = threading.Thread(target=self._serve, args=(server,), daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join()
            self._thread = None

    def send(self, message: Message, seconds: float) -> None:
        """Raises LinkError if TTS does not take the message in that time."""
        try:
            with socket.create_connection((LOOPBACK, self.tts_port), seconds) as connection:
                connection.sendall(json.dumps(message).encode())
        except ConnectionRefusedError:
            raise LinkError(f"TTS is not running: nothing listens on port {self.tts_port}.") from None
        except OSError as error:
            raise LinkError(f"Cannot talk to TTS on port {self.tts_port}: {error.strerror or error}.") from None

    def receive(self, seconds: float = 0) -> Message | Garbled | None:
        """The next arrival, or None if there is none in that time. Keep it short: on Windows Ctrl-C waits for it."""
        try:
            return self._inbox.get(timeout=seconds)
        except queue.Empty:
            return None

    def _serve(self, server: socket.socket) -> None:
        readers: dict[socket.socket, Reader] = {}
        with server, selectors.DefaultSelector() as selector:
            server.setblocking(False)
            selector.register(server, selectors.EVENT_READ)
            while not self._closing.is_set():
                ready = {key.fileobj for key, _ in selector.select(_POLL_SECONDS)}
                # Oldest first, so that messages keep the order in which they were sent.
                for connection in [connection for connection in readers if connection in ready]:
                    for arrival in _read(connection, readers[connection]):
                        self._inbox.put(arrival)
                    if readers[connection].is_done:
                        selector.unregister(connection)
                        connection.close()
                        del readers[connection]
                if server in ready:
                    with suppress(OSError):  # the caller has gone already
                        connection, _ = server.accept()
                        connection.setblocking(False)
                        selector.register(connection, selectors.EVENT_READ)
                        readers[connection] = Reader()
        for connection in readers:
            connection.close()


def _read(connection: socket.socket, reader: Reader) -> list[Message | Garbled]:
    data, last = bytearray(), False
    try:
        while not last and len(data) <= LONGEST_MESSAGE:
            chunk = connection.recv(2**20)
            data += chunk
            last = not chunk
    except BlockingIOError:
        pass
    except OSError:
        last = True
    return reader.feed(bytes(data), last=last)


def _excerpt(text: str) -> str:
    return ascii(text[:_EXCERPT]) + ("..." if len(text) > _EXCERPT else "")
