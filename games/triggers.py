"""Database triggers that keep the log append-only. Only `games.erasure` gets past them.

They stop accidents. It is the hash chain that shows tampering.
"""

from django.db import DEFAULT_DB_ALIAS, connections, transaction

_TABLE = "games_block"
_ERASURES = "games_erasure"
_REFUSAL = "'The log is append-only.'"
_ERASING = f"EXISTS (SELECT 1 FROM {_ERASURES} WHERE league = OLD.league)"

_INSTALL = {
    "sqlite": [
        statement
        for verb, when in (("update", ""), ("delete", f"WHEN NOT {_ERASING}"))
        for statement in (
            f"DROP TRIGGER IF EXISTS {_TABLE}_no_{verb}",
            f"CREATE TRIGGER {_TABLE}_no_{verb} BEFORE {verb} ON {_TABLE} {when} "
            f"BEGIN SELECT RAISE(ABORT, {_REFUSAL}); END",
        )
    ],
    "postgresql": [
        f"CREATE OR REPLACE FUNCTION {_TABLE}_refuse() RETURNS trigger LANGUAGE plpgsql AS $$ "
        f"BEGIN IF TG_OP = 'DELETE' THEN IF {_ERASING} THEN RETURN OLD; END IF; END IF; "
        f"RAISE integrity_constraint_violation USING MESSAGE = {_REFUSAL}; END $$",
        *(
            f"CREATE OR REPLACE TRIGGER {_TABLE}_no_{verb} BEFORE {verb} ON {_TABLE} "
            f"FOR EACH {scope} EXECUTE FUNCTION {_TABLE}_refuse()"
            for verb, scope in (("update", "ROW"), ("delete", "ROW"), ("truncate", "STATEMENT"))
        ),
    ],
}


def install_triggers(*, using: str = DEFAULT_DB_ALIAS, **signal: object) -> None:
    """Put the triggers in place, if the log's tables exist. Safe to call again."""
    connection = connections[using]
    if {_TABLE, _ERASURES} <= set(connection.introspection.table_names()):
        with transaction.atomic(using), connection.cursor() as cursor:
            for statement in _INSTALL[connection.vendor]:
                cursor.execute(statement)
