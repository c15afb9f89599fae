"""The web server's pool of connections, when PostgreSQL has dropped them."""

import pytest
from django.db import connection
from django.db.utils import ConnectionHandler

from league.config import environment


def test_a_pool_full_of_dead_connections_fails_no_request(db, monkeypatch):
    if connection.vendor != "postgresql":
        pytest.skip("Only PostgreSQL has a pool.")
    monkeypatch.setenv(environment.SERVING, "1")
    settings = environment.database() | {"NAME": connection.settings_dict["NAME"]}
    web = ConnectionHandler({"default": {}, "web": settings})["web"]
    web.pool.open()
    try:
        held = [web.pool.getconn() for _ in range(environment.POOL_SIZE)]
        with connection.cursor() as cursor:
            for each in held:
                cursor.execute("SELECT pg_terminate_backend(%s, 60000)", [each.info.backend_pid])
                web.pool.putconn(each)

        with web.cursor() as cursor:
            cursor.execute("SELECT 7")
            assert cursor.fetchone() == (7,)
    finally:
        web.close()
        web.close_pool()
