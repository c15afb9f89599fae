"""Everything that the database holds, for showing that a command wrote nothing."""

from django.apps import apps

from league.installation import Installation


def stored():
    return {
        model.__name__: sorted(
            repr([bytes(cell) if isinstance(cell, memoryview) else cell for cell in row])
            for row in model._default_manager.values_list()
        )
        for model in apps.get_models()
        # Any first command notes which release set the database up.
        if model is not Installation
    }
