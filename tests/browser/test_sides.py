"""Forms show the teams and the goals before there is a match to ask, so the client has a copy."""

from cuttle_api.sdk import Game
from games.rules.catalogue import CURRENT


def test_the_clients_sides_and_goals_are_those_of_every_rule_set(visit, site):
    games = [Game(name, size, seed=0) for name in CURRENT for size in CURRENT[name].seat_counts]
    found = visit(site).evaluate(
        """async (sizes) => {
            const { sidesOf, usualGoal } = await import("/static/web/sides.js");
            return sizes.map((size) => sidesOf(size).map((side) => [side, usualGoal(side.length)]));
        }""",
        [len(game.teams) for game in games],
    )

    assert found == [sides_and_goals(game) for game in games]


def sides_and_goals(game):
    players = game.view(None)["players"]
    sides = [
        [seat for seat, each in enumerate(game.teams) if each == team]
        for team in dict.fromkeys(game.teams)
    ]
    return [[side, players[side[0]]["goal"]] for side in sides]
