from typing import Any

from django.core.management.base import BaseCommand

from games.ratings.rebuilds import recompute_ratings
from games.rules.catalogue import CURRENT


class Command(BaseCommand):
    help = "Compute every rating and its history again, from the results."

    def handle(self, **_: Any) -> None:
        for ruleset in CURRENT:
            count = recompute_ratings(ruleset)
            self.stdout.write(f"{ruleset}: {count:,} {'result' if count == 1 else 'results'}")
