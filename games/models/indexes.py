from django.db import models


def where_set(table: str, column: str) -> models.Index:
    """For a column that is null except while work is owed, so that an idle sweep reads nothing."""
    condition = models.Q((f"{column}__isnull", False))
    return models.Index(fields=[column], condition=condition, name=f"{table}_{column}")
