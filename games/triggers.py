"""Database triggers that keep the log append-only.

They stop accidents. It is the hash chain that shows tampering.
"""

from django.db import DEFAULT_DB_ALIAS, connections

_TABLE = "games_block"
_REFUSAL = "'The log is append-only.'"

_INSTALL = {
    "sqlite": [
        f"CREATE TRIGGER IF NOT EXISTS {_TABLE}_no_{verb} BEFORE {verb} ON {_TABLE} "
        f"BEGIN SELECT RAISE(ABORT, {_REFUSAL}); END"
        for verb in ("update", "delete")
    ],
    "postgresql": [
        f"CREATE OR REPLACE FUNCTION {_TABLE}_refuse() RETURNS trigger LANGUAGE plpgsql AS $$ "
        f"BEGIN RAISE integrity_constraint_violation USING MESSAGE = {_REFUSAL}; END $$",
        *(
            f"CREATE OR REPLACE TRIGGER {_TABLE}_no_{verb} BEFORE {verb} ON {_TABLE} "
            f"FOR EACH {scope} EXECUTE FUNCTION {_TABLE}_refuse()"
            for verb, scope in (("update", "ROW"), ("delete", "ROW"), ("truncate", "STATEMENT"))
        ),
    ],
}


def install_triggers(*, using: str = DEFAULT_DB_ALIAS, **signal: object) -> None:
    """Put the triggers in place, if the log's table exists. Safe to call again."""
    connection = connections[using]
    if _TABLE in connection.introspection.table_names():
        with connection.cursor() as cursor:
            for statement in _INSTALL[connection.vendor]:
                cursor.execute(statement)
