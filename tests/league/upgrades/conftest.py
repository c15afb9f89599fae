from tests.league.upgrades.leagues import install  # noqa: F401
