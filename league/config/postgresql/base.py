"""The module in which Django looks for a backend."""

from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """If a pooled connection is dead, replace them all.

        With `CONN_HEALTH_CHECKS`, the pool sleeps twice as long after each dead one that it finds.
        A full pool then fails a request, though PostgreSQL is back.
        """
        connection = super().get_new_connection(conn_params)
        if not (pool := self.pool):
            return connection
        try:
            pool.check_connection(connection)
        except OperationalError:
            pool.drain()
            pool.putconn(connection)
            return super().get_new_connection(conn_params)
        return connection
