"""The addresses by which a save names its assets."""

import os
import re
from pathlib import Path, PurePath
from urllib.parse import unquote_to_bytes, urlsplit


def file_url(path: PurePath) -> str:
    """`file:///C:/dir/a.png` or `file:///home/me/a.png`, percent-encoded, from an absolute path."""
    return path.as_uri()


def local_path(url: str) -> Path | None:
    """The file that a `file:` address names, or None for any other address."""
    if not url.lower().startswith("file://"):
        return None
    parts = urlsplit(url)
    path = os.fsdecode(unquote_to_bytes(parts.path))
    if parts.netloc:
        return Path(f"//{parts.netloc}{path}")
    return Path(path[1:] if os.name == "nt" and re.match(r"/[A-Za-z]:", path) else path)


def cache_name(url: str) -> str:
    """The name under which TTS keeps a download, on a file system that may ignore case."""
    return re.sub(r"[^a-z0-9]", "", url.lower())
