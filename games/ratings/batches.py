"""Rates a run of results in memory, and saves what they changed."""

from collections import defaultdict
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from games.models import Match, Rating, RatingChange
from games.ratings.formulas import FORMULAS, Result, Skill, mean_skill

ESTABLISHED_FIRST = 1000


class RatedBatch(NamedTuple):
    ratings: list[Rating]
    changes: list[RatingChange]

    def save(self) -> None:
        RatingChange.all_generations.bulk_create(self.changes)
        Rating.all_generations.bulk_create(
            self.ratings,
            update_conflicts=True,
            unique_fields=["id"],
            update_fields=["mu", "sigma", "games", "standing"],
        )


def rate_batch(matches: list[Match], stored: QuerySet[Rating], generation: int) -> RatedBatch:
    """The matches are of one rule set and in order. `stored` has the ratings to go on from."""
    ruleset = matches[0].ruleset
    users = {seat.user_id for match in matches for seat in match.seat_list if seat.user_id}
    ratings = {each.user_id: each for each in stored.filter(ruleset=ruleset, user__in=users)}
    for user_id in users - set(ratings):
        ratings[user_id] = Rating(
            user_id=user_id, ruleset=ruleset, generation=generation, **Skill()._asdict()
        )
    changes = [change for match in matches for change in _rate(match, ratings, generation)]
    return RatedBatch(list(ratings.values()), changes)


def _rate(match: Match, ratings: dict[UUID, Rating], generation: int) -> list[RatingChange]:
    users = [seat.user_id for seat in match.seat_list if seat.user_id]
    result = Result(match.ruleset, [seat.team for seat in match.seat_list], match.places)
    after = FORMULAS[match.rating_model](
        result, [Skill(ratings[each].mu, ratings[each].sigma) for each in users]
    )

    # A built-in bot can fill several seats, and then gets the mean of their outcomes.
    outcomes = defaultdict(list)
    for user_id, skill in zip(users, after, strict=True):
        outcomes[user_id].append(skill)
    changes = []
    for user_id, skills in outcomes.items():
        rating, skill = ratings[user_id], mean_skill(skills)
        changes.append(
            RatingChange(
                user_id=user_id,
                match_id=match.id,
                generation=generation,
                mu_before=rating.mu,
                **skill._asdict(),
            )
        )
        rating.mu, rating.sigma = skill
        rating.games += 1
        rating.standing = rating.mu + (0 if rating.is_provisional else ESTABLISHED_FIRST)
    return changes
