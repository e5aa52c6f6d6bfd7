"""Plays a match through the client that openapi-python-client makes. Its argument is the site."""

import sys

from generated import AuthenticatedClient, Client, models
from generated.api.accounts import create_guest
from generated.api.matches import create_match, get_match
from generated.api.playing import list_moves, play_move

guest = create_guest.sync(client=Client(sys.argv[1]), body=models.Guest(name="Generated"))
client = AuthenticatedClient(sys.argv[1], guest.token)
for ruleset, state in [("cuttle", models.CuttleState), ("scuttle", models.ScuttleState)]:
    terms = models.NewMatch(seats=["me", "bot:easy"], ruleset=models.RulesetEnum(ruleset))
    match = create_match.sync(client=client, body=terms)
    while match.status == "active":
        if match.legal_moves:
            move = models.NewMove(move=match.legal_moves[0].move, version=match.version)
            match = play_move.sync(match.id, client=client, body=move)
        else:
            match = get_match.sync(match.id, client=client, wait=10, after=match.version)
    assert isinstance(match.state, state)
    assert len(list_moves.sync(match.id, client=client).results) == min(match.version, 500)
    print(match.result.reason)
