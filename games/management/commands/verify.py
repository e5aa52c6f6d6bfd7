from argparse import ArgumentParser
from typing import Any
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from accounts.models import User
from games.models import Match
from games.records import fault_in
from games.services.checkpoints import rebuild_checkpoints as rebuild
from games.services.totals import has_wrong_totals, mend_totals


class Command(BaseCommand):
    help = (
        "Replay stored matches, and report any that disagree with their log. "
        "With no ID, also check each player's totals of wins, draws and losses."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("ids", nargs="*", type=UUID, metavar="ID", help="default: every match")
        parser.add_argument(
            "--rebuild-checkpoints",
            action="store_true",
            help="first make each match's stored past positions again, from its log",
        )
        parser.add_argument(
            "--rebuild-totals",
            action="store_true",
            help="first count every player's wins, draws and losses again",
        )

    def handle(
        self,
        *,
        ids: list[UUID],
        rebuild_checkpoints: bool = False,
        rebuild_totals: bool = False,
        **_: Any,
    ) -> None:
        if Match._meta.db_table not in connection.introspection.table_names():
            raise CommandError("No matches are kept here. Check --data or DATABASE_URL.")
        miscounted = self._check_totals(rebuild_totals) if rebuild_totals or not ids else 0
        checked = faulty = 0
        for match_id in ids or Match.objects.values_list("id", flat=True).iterator():
            match = Match.objects.filter(id=match_id).first()
            checked += 1
            if match and rebuild_checkpoints:
                rebuild(match)
            if fault := fault_in(match) if match else "There is no such match.":
                faulty += 1
                self.stdout.write(f"{match_id}: {fault}")
        if faulty:
            raise CommandError(f"{faulty} of {checked} matches failed.")
        if miscounted:
            raise CommandError("Every match is sound. Mend the totals with --rebuild-totals.")
        self.stdout.write(f"Verified {checked} {'match' if checked == 1 else 'matches'}.")

    def _check_totals(self, mend: bool) -> int:
        """Returns how many users' totals are still wrong."""
        wrong = list(filter(has_wrong_totals, User.objects.only("username").iterator()))
        for user in wrong:
            if mend:
                mend_totals(user)
            verdict = "were wrong, and are mended" if mend else "disagree with their matches"
            self.stdout.write(f"{user.username}: Their totals {verdict}.")
        return 0 if mend else len(wrong)
