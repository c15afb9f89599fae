"""The cache that processes share. It holds only throttles, so no request need fail with it."""

from collections.abc import Callable
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

_MEMORY = LocMemCache("while Redis is down", {})


def _or_from_memory(name: str) -> Callable[..., Any]:
    def method(self: RedisCache, *args: Any, **kwargs: Any) -> Any:
        try:
            return getattr(RedisCache, name)(self, *args, **kwargs)
        except RedisError:
            return getattr(_MEMORY, name)(*args, **kwargs)

    return method


class SteadyCache(RedisCache):
    """Redis, or this process's own memory for as long as Redis cannot be reached."""

    add = _or_from_memory("add")
    get = _or_from_memory("get")
    set = _or_from_memory("set")
    incr = _or_from_memory("incr")
    delete = _or_from_memory("delete")
