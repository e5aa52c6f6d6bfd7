from pathlib import Path

import pytest
from openskill.models import PlackettLuce

from games.ratings.formulas import FORMULAS, SIDE_SCORES, Result, Skill
from games.rules.catalogue import CURRENT
from tests.games.rules.playing import rules_of

TABLES = [(each.id, size) for each in CURRENT.values() for size in each.seat_counts if size > 1]
every_table = pytest.mark.parametrize(("ruleset", "size"), TABLES)


def gains(ruleset, places, sigmas):
    result = Result(ruleset, list(rules_of(ruleset, len(places)).teams), places)
    return [each.mu - 25 for each in FORMULAS[2](result, [Skill(25, each) for each in sigmas])]


@every_table
@pytest.mark.parametrize("sigmas", [[25 / 3] * 5, [1] * 5, [8, 1, 3, 5, 2]])
def test_between_equals_no_seat_gains_on_average_and_only_winning_earns(ruleset, size, sigmas):
    teams, expected = rules_of(ruleset, size).teams, [0] * size
    for winner, chance in enumerate(SIDE_SCORES[ruleset, size]):
        for losers_places in ([2, 2, 2], [2, 3, 3], [3, 2, 3], [3, 3, 2]):
            places = [1 if team == winner else losers_places[team] for team in teams]
            found = gains(ruleset, places, sigmas[:size])
            assert [gain > 0 for gain in found] == [team == winner for team in teams]
            expected = [total + chance * gain for total, gain in zip(expected, found, strict=True)]
    assert expected == pytest.approx([0] * size, abs=1e-9)


def test_a_draw_is_worth_something_to_the_weaker_seat():
    first, second = gains("cuttle", [1, 1], [8, 8])
    assert first == pytest.approx(-second)
    assert second > 0


def test_with_no_advantage_a_duel_is_rated_as_openskill_rates_it():
    model, skills = PlackettLuce(), [Skill(27, 4), Skill(22, 7)]
    expected = model.rate([[model.rating(*each)] for each in skills], ranks=[2, 1])
    found = FORMULAS[2](Result("unmeasured", [0, 1], [2, 1]), skills)
    assert found == [pytest.approx((each.mu, each.sigma)) for [each] in expected]


@every_table
def test_the_docs_give_the_scores_that_are_used(ruleset, size):
    scores = ", ".join(f"{each:.1%}" for each in SIDE_SCORES[ruleset, size])
    assert f"| {scores} |" in (Path(__file__).parents[2] / "docs/ratings.md").read_text()
