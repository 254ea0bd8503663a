"""Downloads files, patiently but not for ever."""

import http.client
import threading
import urllib.request
from collections import Counter
from dataclasses import dataclass
from time import monotonic, sleep
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urlsplit

from tabletop_lua.shipping.addresses import is_loopback, is_on_the_web

AT_ONCE = 6
LARGEST = 300_000_000

_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 30.0
_SLOWEST = 20_000  # bytes a second; a download gets this much time on top of the time-out
_HEADERS = {"User-Agent": "tabletop-lua", "Accept": "*/*"}
_WORTH_A_RETRY = (408, 425, 429)


@dataclass(frozen=True)
class Download:
    content: bytes
    content_type: str


class FetchError(Exception):
    """The message completes a sentence that starts with the address."""

    def __init__(self, message: str, *, may_pass: bool = False, pause: float = 0) -> None:
        super().__init__(message)
        self.may_pass, self.pause = may_pass, pause


class Fetcher:
    """Safe to share between threads. `timeout` is in seconds, and `retries` come on top of the first try."""

    def __init__(self, timeout: float, retries: int) -> None:
        self._timeout, self._retries = timeout, retries
        self._lock = threading.Lock()
        self._answered: set[str] = set()
        self._failures = Counter[str]()

    def fetch(self, url: str) -> Download:
        try:
            host = urlsplit(url).netloc
        except ValueError as error:
            raise FetchError(f"is not a valid address ({error})") from None
        # Waiting out every asset of a dead host would take many minutes.
        if host not in self._answered and self._failures[host] >= AT_ONCE:
            raise FetchError(f"cannot be fetched: {host} has answered no request")
        tries = 0
        while True:
            tries += 1
            try:
                return self._try(url, host)
            except FetchError as error:
                if not error.may_pass:
                    raise
                if tries > self._retries:
                    with self._lock:
                        self._failures[host] += 1
                    raise FetchError(f"{error} (tried {tries} times)" if tries > 1 else str(error)) from None
                sleep(min(max(error.pause, _FIRST_PAUSE * 2 ** (tries - 1)), _LONGEST_PAUSE))

    def _try(self, url: str, host: str) -> Download:
        try:
            request = urllib.request.Request(quote(url, safe="%/:?#[]@!$&'()*+,;="), headers=_HEADERS)
            proxies = urllib.request.ProxyHandler({} if is_loopback(url) else None)
            with urllib.request.build_opener(proxies, _WebRedirects).open(request, timeout=self._timeout) as response:
                self._answered.add(host)
                return Download(self._read(response), response.headers.get_content_type())
        except HTTPError as error:
            self._answered.add(host)
            error.close()
            raise _refusal(error) from None
        except (ValueError, OverflowError, http.client.InvalidURL) as error:
            raise FetchError(f"is not a valid address ({error})") from None
        except (OSError, http.client.HTTPException) as error:
            cause = error.reason if isinstance(error, URLError) else error
            if isinstance(cause, TimeoutError):
                raise FetchError(f"timed out after {self._timeout:g} s", may_pass=True) from None
            reason = getattr(cause, "strerror", None) or cause
            raise FetchError(f"cannot be fetched: {reason}", may_pass=True) from None

    def _read(self, response: http.client.HTTPResponse) -> bytes:
        started, content = monotonic(), bytearray()
        while chunk := response.read1(1 << 16):
            content += chunk
            if len(content) > LARGEST:
                raise FetchError(f"is larger than {LARGEST // 1_000_000} MB")
            if monotonic() - started > self._timeout + len(content) / _SLOWEST:
                raise TimeoutError
        if response.length:
            raise FetchError(f"broke off after {len(content)} bytes", may_pass=True)
        return bytes(content)


class _WebRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *arguments: Any) -> urllib.request.Request | None:
        return super().redirect_request(*arguments) if is_on_the_web(arguments[-1]) else None


def _refusal(error: HTTPError) -> FetchError:
    if error.code in (404, 410):
        return FetchError(f"is missing (HTTP {error.code})")
    if error.code in (401, 403):
        return FetchError(f"is not public (HTTP {error.code})")
    if error.code < 400:
        return FetchError(f"redirects to no file (HTTP {error.code})")
    pause = error.headers.get("Retry-After", "")
    return FetchError(
        f"cannot be fetched: HTTP {error.code}",
        may_pass=error.code >= 500 or error.code in _WORTH_A_RETRY,
        pause=float(pause) if pause.isdecimal() else 0,
    )
