"""Applies each rated result once, in the order in which the matches ended."""

from collections import defaultdict
from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet
from openskill.models import PlackettLuce

from accounts.locks import Lock, hold_until_commit
from games.models import Match, Rating, RatingChange, Status
from games.selectors import with_seats
from games.services.reports import flag_if_farming

BATCH = 200
ESTABLISHED_FIRST = 1000

_MODEL = PlackettLuce()


def apply_due_ratings() -> None:
    due = Match.objects.filter(rating_due_at__isnull=False)
    if not due.exists():
        return
    with transaction.atomic():
        hold_until_commit(Lock.RATINGS)
        # Locked, so that an annulment can't slip in between reading a result and noting it as done.
        matches = list(_in_order(due.select_for_update(no_key=True, skip_locked=True))[:BATCH])
        corrected = {match.ruleset for match in matches if match.annulled}
        _apply(match for match in matches if match.ruleset not in corrected)
        due.filter(id__in=[match.id for match in matches]).update(rating_due_at=None)
        for match in matches:
            if not match.annulled:
                flag_if_farming(match)
        for ruleset in corrected:
            recompute_ratings(ruleset)


@transaction.atomic
def recompute_ratings(ruleset: str) -> int:
    """From the results alone. Returns how many there were."""
    hold_until_commit(Lock.RATINGS)
    RatingChange.objects.filter(match__ruleset=ruleset).delete()
    Rating.objects.filter(ruleset=ruleset).delete()
    results = Match.objects.filter(ruleset=ruleset, rated=True, status=Status.FINISHED)
    # Those still due are left to the sweep, which would otherwise apply them again.
    return _apply(_in_order(results.filter(annulled=False, rating_due_at=None)).iterator(BATCH))


def _in_order(matches: QuerySet[Match]) -> QuerySet[Match]:
    return with_seats(matches.defer("snapshot").order_by("ended_at", "id"))


def _apply(matches: Iterable[Match]) -> int:
    ratings: dict[tuple[object, str], Rating] = {}
    changes: list[RatingChange] = []
    count = 0
    for match in matches:
        for seat in match.seat_list:
            if (seat.user_id, match.ruleset) not in ratings:
                ratings[seat.user_id, match.ruleset] = Rating.objects.get_or_create(
                    user=seat.user,
                    ruleset=match.ruleset,
                    defaults={"mu": _MODEL.mu, "sigma": _MODEL.sigma},
                )[0]
        changes += _rate(match, [ratings[seat.user_id, match.ruleset] for seat in match.seat_list])
        count += 1
        if len(changes) >= BATCH:
            RatingChange.objects.bulk_create(changes)
            changes = []
    RatingChange.objects.bulk_create(changes)
    Rating.objects.bulk_update(ratings.values(), ["mu", "sigma", "games", "standing"], BATCH)
    return count


def _rate(match: Match, by_seat: list[Rating]) -> list[RatingChange]:
    sides = defaultdict(list)
    for seat in match.seat_list:
        sides[seat.team].append(seat.number)
    before = [
        [_MODEL.rating(by_seat[number].mu, by_seat[number].sigma) for number in side]
        for side in sides.values()
    ]
    after = _MODEL.rate(before, ranks=[match.places[side[0]] for side in sides.values()])

    # A built-in bot can fill several seats, and then gets the mean of their outcomes.
    outcomes = defaultdict(list)
    for side, rated in zip(sides.values(), after, strict=True):
        for number, outcome in zip(side, rated, strict=True):
            outcomes[by_seat[number]].append(outcome)
    changes = []
    for rating, own in outcomes.items():
        change = RatingChange(user_id=rating.user_id, match_id=match.id, mu_before=rating.mu)
        change.mu = rating.mu = sum(each.mu for each in own) / len(own)
        change.sigma = rating.sigma = sum(each.sigma for each in own) / len(own)
        rating.games += 1
        rating.standing = rating.mu + (0 if rating.is_provisional else ESTABLISHED_FIRST)
        changes.append(change)
    return changes
