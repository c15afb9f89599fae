"""Which release of Commish this is."""

VERSION = "1.0.0"


def is_later(version: str) -> bool:
    """Whether that release, such as "1.2.0", came after this one."""
    return _numbers(version) > _numbers(VERSION)


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]
