from games.models.archive import ArchiveEntry, ArchiveTotal
from games.models.checkpoint import Checkpoint
from games.models.deck import DeckDefinition, OwnDeck
from games.models.follow_up import FollowUp
from games.models.heartbeat import Downtime, Heartbeat, WebProcess
from games.models.learning import FinishedLesson, PuzzleResult
from games.models.match import Match, Seating, Status, Visibility
from games.models.message import Conversation, Message, Note
from games.models.move import Move, Source
from games.models.notice import Delivery, Notice, NoticeKind, PushKey, PushSubscription, Webhook
from games.models.player import Block, Follow, Player
from games.models.presence import Presence, Viewer
from games.models.rating import Rating, RatingChange, RatingRebuild
from games.models.report import Report
from games.models.seat import Rivals, Seat, SeatStatus
from games.models.tournament import Entrant, Pairing, Tournament, TournamentEvent, TournamentWakeUp

__all__ = [
    "ArchiveEntry",
    "ArchiveTotal",
    "Block",
    "Checkpoint",
    "Conversation",
    "DeckDefinition",
    "Delivery",
    "Downtime",
    "Entrant",
    "FinishedLesson",
    "Follow",
    "FollowUp",
    "Heartbeat",
    "Match",
    "Message",
    "Move",
    "Note",
    "Notice",
    "NoticeKind",
    "OwnDeck",
    "Pairing",
    "Player",
    "Presence",
    "PushKey",
    "PushSubscription",
    "PuzzleResult",
    "Rating",
    "RatingChange",
    "RatingRebuild",
    "Report",
    "Rivals",
    "Seat",
    "SeatStatus",
    "Seating",
    "Source",
    "Status",
    "Tournament",
    "TournamentEvent",
    "TournamentWakeUp",
    "Viewer",
    "Visibility",
    "WebProcess",
    "Webhook",
]
