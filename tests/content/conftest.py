from tests.content.homes import homes  # noqa: F401
