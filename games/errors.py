from rest_framework.exceptions import NotFound

from cuttle_api.core.errors import ApiError, Conflict, Forbidden


class NoSuchMatch(NotFound):
    """Also for a match that the caller may not see, so that its id can't be probed."""

    default_detail = "There is no such match, or you may not see it."


class NotSeated(Forbidden):
    default_code = "not_seated"
    default_detail = "You have no seat in this match."


class CannotAbort(Forbidden):
    default_code = "cannot_abort"
    default_detail = "Only a match between built-in bots can be aborted, and only by its creator."


class GuestNotRated(Forbidden):
    default_code = "guest_not_rated"
    default_detail = "Guests can't play rated matches. Claim your account first."


class StaleVersion(Conflict):
    default_code = "stale_version"
    default_detail = "The position has changed since that version. Fetch the match again."


class MatchNotActive(Conflict):
    default_code = "match_not_active"
    default_detail = "This match is not being played."


class MatchNotWaiting(Conflict):
    default_code = "match_not_waiting"
    default_detail = "This match is no longer waiting for players."


class NotChallenged(Conflict):
    default_code = "not_challenged"
    default_detail = "You have no challenge to answer in this match."


class MatchNotFinished(Conflict):
    default_code = "match_not_finished"
    default_detail = "This match has not been played to its end."


class NotWaiting(Conflict):
    default_code = "your_turn"
    default_detail = "It is your turn. Move first, and plan while you wait."


class MessagesOff(Forbidden):
    default_code = "messages_off"


class MutedByModerator(MessagesOff):
    default_code = "muted_by_moderator"
    default_detail = "A moderator has stopped you from sending messages. You can still play."


class MatchFull(Conflict):
    default_code = "match_full"
    default_detail = "No seat in this match is free for you."


class AlreadySeated(Conflict):
    default_code = "already_seated"
    default_detail = "This is your own match: its free seats are for others."


class IdempotencyKeyReused(ApiError):
    status_code = 422
    default_code = "idempotency_key_reused"
    default_detail = "You have used this Idempotency-Key for a different request."


class UnavailablePlayer(Forbidden):
    default_code = "unavailable_player"
    default_detail = "You can't play with one of these players."


class NoClock(Conflict):
    default_code = "no_clock"
    default_detail = "That seat has no clock to add to."


class TournamentMatch(Conflict):
    default_code = "tournament_match"
    default_detail = "In a tournament, only the organiser can add time."


class NoSeries(Conflict):
    default_code = "no_series"
    default_detail = "This match is not part of a series. Resign it instead."


class SeriesOver(Conflict):
    default_code = "series_over"
    default_detail = "This series is over."


class NoVacationLeft(Conflict):
    default_code = "no_vacation_left"
    default_detail = "You have used this year's vacation."


class NothingToDo(Conflict):
    default_code = "nothing_to_do"


class AlreadyReported(Conflict):
    default_code = "already_reported"
    default_detail = "You have already reported this match."


class TooManyGifts(Conflict):
    default_code = "too_many_gifts"


class TooManyMatches(Conflict):
    default_code = "too_many_matches"


class TooManyOffers(Conflict):
    default_code = "too_many_offers"


class TooManyBlocks(Conflict):
    default_code = "too_many_blocks"


class TooManyFollows(Conflict):
    default_code = "too_many_follows"


class TooManyMessages(Conflict):
    default_code = "too_many_messages"


class TooManyWebhooks(Conflict):
    default_code = "too_many_webhooks"


NOT_ADMITTED = (GuestNotRated, UnavailablePlayer, TooManyMatches)
