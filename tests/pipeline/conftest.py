from tests.pipeline.toy import toy

__all__ = ["toy"]
