from games.models.deck import DeckDefinition
from games.models.match import Match, Seating, Status, Visibility
from games.models.move import Move, Source
from games.models.seat import Seat, SeatStatus

__all__ = [
    "DeckDefinition",
    "Match",
    "Move",
    "Seat",
    "SeatStatus",
    "Seating",
    "Source",
    "Status",
    "Visibility",
]
