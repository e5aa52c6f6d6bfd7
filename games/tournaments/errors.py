from rest_framework.exceptions import NotFound

from cuttle_api.core.errors import Conflict, Forbidden


class NoSuchTournament(NotFound):
    """Also for one that the caller may not see, so that its id can't be probed."""

    default_detail = "There is no such tournament, or you need its invitation link."


class NotOrganiser(Forbidden):
    default_code = "not_organiser"
    default_detail = "Only the organiser can do that."


class NotEntered(Forbidden):
    default_code = "not_entered"
    default_detail = "You have not entered this tournament."


class EntrantRemoved(Forbidden):
    default_code = "entrant_removed"
    default_detail = "The organiser has removed you from this tournament."


class AlreadyEntered(Conflict):
    default_code = "already_entered"


class TournamentFull(Conflict):
    default_code = "tournament_full"


class TournamentStarted(Conflict):
    default_code = "tournament_started"
    default_detail = "This tournament has started, and takes no more entrants."


class TournamentEnded(Conflict):
    default_code = "tournament_ended"
    default_detail = "This tournament is over."


class TooFewEntrants(Conflict):
    default_code = "too_few_entrants"
    default_detail = "A tournament needs at least two entrants."


class TooManyTournaments(Conflict):
    default_code = "too_many_tournaments"


class PairingFinished(Conflict):
    default_code = "pairing_finished"
    default_detail = "This pairing already has its result."


class RatedPairing(Forbidden):
    default_code = "rated_pairing"
    default_detail = "In a rated tournament, time goes to both players, and not in your own match."
