"""A process that turns SVG into PNG until its input closes. It imports only resvg, so that it starts at once.

Each message is a 4-byte length and that many bytes. A reply that is not a PNG is the text of an error.
"""

import signal
import sys
from typing import IO


def send(stream: IO[bytes], message: bytes) -> None:
    stream.write(len(message).to_bytes(4, "big") + message)
    stream.flush()


def receive(stream: IO[bytes]) -> bytes:
    """Empty once the other side has gone."""
    return stream.read(int.from_bytes(stream.read(4), "big"))


def main() -> None:
    import resvg_py

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    while svg := receive(sys.stdin.buffer):
        try:
            reply = bytes(resvg_py.svg_to_bytes(svg_string=svg.decode("utf-8"), skip_system_fonts=True, dpi=96))
        except ValueError as error:
            reply = str(error).encode("utf-8")
        send(sys.stdout.buffer, reply)


if __name__ == "__main__":
    main()
