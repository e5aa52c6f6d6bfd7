from games.models.deck import DeckDefinition
from games.models.heartbeat import Downtime, Heartbeat
from games.models.match import Match, Seating, Status, Visibility
from games.models.move import Move, Source
from games.models.notice import Delivery, Notice, NoticeKind, Webhook
from games.models.player import Block, Player
from games.models.rating import Rating, RatingChange
from games.models.report import Report
from games.models.seat import Seat, SeatStatus

__all__ = [
    "Block",
    "DeckDefinition",
    "Delivery",
    "Downtime",
    "Heartbeat",
    "Match",
    "Move",
    "Notice",
    "NoticeKind",
    "Player",
    "Rating",
    "RatingChange",
    "Report",
    "Seat",
    "SeatStatus",
    "Seating",
    "Source",
    "Status",
    "Visibility",
    "Webhook",
]
