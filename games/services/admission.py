"""Who may take a seat."""

from accounts.models import User, UserKind
from games.errors import GuestNotRated, TooManyMatches, TooManyOffers, UnavailablePlayer
from games.models import Match, Rating, Seat, SeatStatus, Status
from games.models.rating import shown_rating
from games.selectors import LIVE, avoided_by, player_of

MOST_LIVE_MATCHES = 500
MOST_OFFERS = 100


def admit(user: User, match: Match, seats: list[Seat]) -> None:
    """Raises if the user may not play this match with the others in these seats."""
    if match.rated and user.kind == UserKind.GUEST:
        raise GuestNotRated
    if match.rated and any(seat.user and seat.user.kind == UserKind.GUEST for seat in seats):
        raise GuestNotRated("A guest can't be challenged to a rated match.")
    others = {seat.user_id for seat in seats if seat.user_id and not seat.has_builtin_bot}
    if others - {user.id} and others & avoided_by(user):
        raise UnavailablePlayer
    # Challenges that others have sent don't count, or they could fill anyone's allowance.
    seated = Seat.objects.filter(user=user, status=SeatStatus.TAKEN, match__status__in=LIVE)
    created = Match.objects.filter(creator=user, status__in=LIVE)
    if seated.values("match_id").union(created.values("id")).count() >= MOST_LIVE_MATCHES:
        raise TooManyMatches(f"You can have {MOST_LIVE_MATCHES} matches open at once.")


def admit_offer(creator: User) -> None:
    if Match.objects.filter(creator=creator, status=Status.WAITING).count() >= MOST_OFFERS:
        raise TooManyOffers(f"You have {MOST_OFFERS} challenges and offers waiting. Withdraw one.")


def bring_belongings(seat: Seat, match: Match) -> None:
    """Copies to a seat what a move or a view needs of its user, to spare them a query."""
    if seat.user is None:
        seat.vacation_until, seat.rating, seat.orders, seat.has_own_orders = None, None, {}, False
        return
    if not seat.has_builtin_bot:
        player = player_of(seat.user)
        seat.vacation_until = player.vacation_until
        seat.orders = seat.orders if seat.has_own_orders else player.orders
    if match.rated:
        rating = Rating.objects.filter(user=seat.user, ruleset=match.ruleset).first()
        seat.rating = shown_rating(rating.mu) if rating else None
