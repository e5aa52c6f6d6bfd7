from accounts.api.fields import timestamp
from games.models import Rating, RatingChange
from games.models.rating import shown_deviation, shown_rating
from games.rules.values import Json


def present_rating(rating: Rating) -> Json:
    return {
        "ruleset": rating.ruleset,
        "rating": shown_rating(rating.mu),
        "deviation": round(shown_deviation(rating.sigma)),
        "games": rating.games,
        "provisional": rating.is_provisional,
    }


def present_change(change: RatingChange) -> Json:
    return {
        "match_id": str(change.match_id),
        "ruleset": change.match.ruleset,
        "rating": shown_rating(change.mu),
        "change": shown_rating(change.mu) - shown_rating(change.mu_before),
        "at": timestamp(change.match.ended_at),
    }
