"""Who may take a seat."""

from accounts.models import User, UserKind
from games.errors import GuestNotRated, TooManyMatches, TooManyOffers, UnavailablePlayer
from games.models import Match, Rating, Rivals, Seat, SeatStatus, Status
from games.models.rating import shown_rating
from games.selectors import LIVE, avoided_by, player_of

MAX_LIVE_MATCHES = 500
MAX_OFFERS = 100


def admit(user: User, match: Match, seats: list[Seat]) -> None:
    """Raises if the user may not play this match with the others in these seats."""
    if match.rated and user.kind == UserKind.GUEST:
        raise GuestNotRated
    if match.rated and any(seat.user and seat.user.kind == UserKind.GUEST for seat in seats):
        raise GuestNotRated("A guest can't be challenged to a rated match.")
    others = {seat.user_id for seat in seats if seat.user_id and not seat.has_builtin_bot}
    others.discard(user.id)
    if others and others & avoided_by(user):
        raise UnavailablePlayer
    if any(seat.rivals == Rivals.ruling_out(user) for seat in seats if seat.user_id in others):
        raise UnavailablePlayer(f"This match is only for {Rivals.ruling_out(user)}.")
    # Challenges that others have sent don't count, or they could fill anyone's allowance.
    seated = Seat.objects.filter(
        user=user, is_archived=False, status=SeatStatus.TAKEN, match__status__in=LIVE
    )
    created = Match.objects.filter(creator=user, is_archived=False, status__in=LIVE)
    if seated.values("match_id").union(created.values("id")).count() >= MAX_LIVE_MATCHES:
        raise TooManyMatches(f"You can have {MAX_LIVE_MATCHES} matches open at once.")


def check_offer_limit(creator: User) -> None:
    offers = Match.objects.filter(creator=creator, is_archived=False, status=Status.WAITING)
    if offers.count() >= MAX_OFFERS:
        raise TooManyOffers(f"You have {MAX_OFFERS} challenges and offers waiting. Withdraw one.")


def copy_player_settings(seat: Seat, match: Match) -> None:
    """Copies to a seat what a move or a view needs of its user, to spare them a query."""
    if seat.user is None:
        seat.vacation_until, seat.rating, seat.orders, seat.has_own_orders = None, None, {}, False
        return
    if not seat.has_builtin_bot:
        player = player_of(seat.user)
        seat.vacation_until = player.vacation_until
        seat.orders = seat.orders if seat.has_own_orders else player.orders
    if match.rated:
        seat.rating = current_rating(seat.user, match.ruleset)


def current_rating(user: User, ruleset: str) -> int | None:
    rating = Rating.objects.filter(user=user, ruleset=ruleset).first()
    return shown_rating(rating.mu) if rating else None
