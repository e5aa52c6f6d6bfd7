"""The PettingZoo environments, at every table."""

import pickle
import re
import subprocess
import sys
from pathlib import Path
from random import Random
from zlib import crc32

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

from cuttle_api.sdk import Game, IllegalMove, InvalidMove, InvalidSetup
from cuttle_api.sdk.pettingzoo import env
from games.rules.catalogue import CURRENT
from games.rules.cuttle.cards import DECK
from games.rules.cuttle.state import State
from games.rules.scuttle.notation import KINDS
from tests.games.rules.playing import random_history, rules_of
from tests.games.rules.probes import PROBES

PAGE = (Path(__file__).parents[3] / "docs/pettingzoo.md").read_text()
TABLES = [(each.id, seats) for each in CURRENT.values() for seats in each.seat_counts]
every_table = pytest.mark.parametrize(("ruleset", "seats"), TABLES)

# The standard deck never aims at a seat, and seldom chooses twice.
GREEDY_DECK = {
    "cards": [
        {"name": name, "count": 8, "doubloons": 9, "abilities": [ability]}
        for name, ability in {
            "Raid": {"do": "steal", "what": "card", "whose": "one opponent", "count": 2},
            "Toll": {"do": "discard", "whose": "one opponent", "count": "all"},
            "Dive": {"do": "recover", "count": 3},
            "Curse": {"do": "change goal", "whose": "everyone", "by": 30},
            "Nay": {"do": "cancel"},
            "Again": {"do": "play again"},
        }.items()
    ]
}


def at_random(table, rng):
    """Yields the game before each move, and at its end."""
    while not (game := table.game).result:
        yield game
        table.step(table.actions[rng.choice(game.legal_moves)])
    yield game


def set_up(table, state):
    table.reset(0)
    table._game = Game._at(table.game._table, state)
    table._advance()
    return table


def masked_moves(table, agent):
    return {table.moves[action] for action in np.flatnonzero(table.observe(agent)["action_mask"])}


def as_bytes(observation):
    return {name: values.tobytes() for name, values in observation.items()}


def first_action(observation):
    # Stable-Baselines3 gives its action as an array of no dimensions.
    return np.array(observation["action_mask"].argmax())


@every_table
# PettingZoo excuses its own games with masks from these two, by name.
@pytest.mark.filterwarnings(
    "error",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
)
def test_it_passes_pettingzoos_own_tests(ruleset, seats):
    table = env(ruleset, seats)
    for seat, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(seat)
    api_test(table, num_cycles=200)
    seed_test(lambda: env(ruleset, seats), num_cycles=20)


@pytest.mark.parametrize(
    ("ruleset", "seats", "cards"),
    [*((*each, None) for each in TABLES), ("scuttle", 1, GREEDY_DECK), ("scuttle", 3, GREEDY_DECK)],
)
def test_the_mask_is_the_legal_moves_and_a_bot_sees_what_an_agent_does(ruleset, seats, cards):
    table, rng, offered = env(ruleset, seats, cards=cards), Random(0), set()
    assert len(table.actions) == len(table.moves)
    for seed in range(3):
        table.reset(seed)
        for game in at_random(table, rng):
            agent = table.agent_selection
            assert masked_moves(table, agent) == set(game.legal_moves)
            offered.update(game.legal_moves)
            if not game.result:
                assert agent == f"player_{game.to_act}"
                seen = table.observe(agent)
                assert as_bytes(table.encode(game.turn())) == as_bytes(seen)
                assert seen in table.observation_space(agent)
    assert ("choose seat-1" in offered) == (cards is not None and seats > 1)


@every_table
def test_every_legal_move_of_many_games_has_an_action(ruleset, seats):
    actions, rng = env(ruleset, seats).actions.keys(), Random(0)
    for seed in range(30):
        game = Game(ruleset, seats, seed)
        while moves := game.legal_moves:
            assert actions >= set(moves)
            game.play(rng.choice(moves))


def test_every_kind_of_scuttle_move_has_actions():
    assert {move.split()[0] for move in env("scuttle", cards=GREEDY_DECK).moves} == set(KINDS)


@pytest.mark.parametrize(
    ("mine", "theirs", "moves", "choices"),
    [
        # A 4 meets a hand that a counter has emptied.
        ("2C 4C", "2D", "oneoff 4C, counter 2D, counter 2C, resolve", 1),
        # The fullest hand: eight, a 9's target, and a draw.
        ("AC AD AH AS 3C 3D 3H 3S 4C", "9C", "points 4C, oneoff 9C 4C, resolve, draw", 45),
    ],
)
def test_the_smallest_and_largest_discards_have_actions(mine, theirs, moves, choices):
    hands = (tuple(mine.split()), tuple(theirs.split()))
    deck = tuple(card for card in DECK if card not in hands[0] + hands[1])
    table = set_up(env("cuttle-cards"), State(deck, hands))
    for move in moves.split(", "):
        table.step(table.actions[move])

    offered = masked_moves(table, table.agent_selection)
    assert [move.split()[0] for move in offered] == ["discard"] * choices


@every_table
def test_cards_that_a_seat_never_saw_change_none_of_its_observations(ruleset, seats):
    rules, table, rng = rules_of(ruleset, seats), env(ruleset, seats), Random(0)
    changed = 0
    for seed in range(4):
        history = random_history(rules, seed)[: 5 + 15 * seed]
        for seat, agent in enumerate(table.possible_agents):
            twin = PROBES[rules.game].twin(rules, history, seat, rng)
            for steps in list(zip(history, twin, strict=True))[::3]:
                one, other = (set_up(table, step.state).observe(agent) for step in steps)
                assert as_bytes(one) == as_bytes(other)
                changed += steps[0].state.deck != steps[1].state.deck
    assert changed >= 5


def marked(table, agent, field, cards):
    planes = table.observe(agent)["observation"][table.fields[field]].reshape(-1, len(cards))
    return [[cards[number] for number in np.flatnonzero(plane)] for plane in planes]


def test_a_cuttle_position_is_told_from_each_seat():
    table = set_up(env(), State(DECK[-4:], (("7H", "8C", "JD"), ("2C", "3S", "JC"))))
    for move in ("points 7H", "jack JC 7H", "jack JD 7H", "draw", "glasses 8C", "oneoff 2C JD"):
        table.step(table.actions[move])

    assert marked(table, "player_0", "hands", DECK) == [[], ["3S", "KC"]]
    assert marked(table, "player_0", "points", DECK) == [["7H"], []]
    assert marked(table, "player_1", "points", DECK) == [[], ["7H"]]
    assert marked(table, "player_1", "exposed", DECK) == [["3S", "KC"]]
    assert marked(table, "player_1", "jacks", DECK) == [["7H"], ["7H"], [], []]
    assert marked(table, "player_1", "top_jacks", DECK) == [["JD"]]
    assert marked(table, "player_1", "pending_target", DECK) == [["JD"]]
    assert masked_moves(table, "player_1") == set()


def test_scuttles_places_go_clockwise_from_the_seat():
    rules = rules_of("scuttle", 4)
    table = set_up(env("scuttle", 4), rules.start("", rules.cards))
    table.step(table.actions["treasure dagger-1"])

    seen = table.observe("player_1")["observation"]
    assert marked(table, "player_1", "treasures", rules.cards) == [[], [], [], ["dagger-1"]]
    assert list(seen[table.fields["my_side"]]) == [1, 0, 1, 0]
    assert list(seen[table.fields["turn"]]) == [1, 0, 0, 0]
    assert seen[table.fields["score"]] * 50 == pytest.approx([0, 1, 0, 1])


def test_the_numbering_that_trained_policies_depend_on_stays_the_same():
    def checksum(table):
        table.reset(0)
        total = crc32(repr((table.moves, table.fields)).encode())
        for _ in at_random(table, Random(0)):
            total = crc32(table.observe("player_0")["observation"].astype("<f4").tobytes(), total)
        return total

    tables = [env("cuttle"), env("scuttle", 1), env("scuttle", 5)]
    assert [checksum(table) for table in tables] == [3282449005, 1415977827, 4013464230]


@every_table
def test_the_winning_side_gets_one_and_the_others_minus_one(ruleset, seats):
    table, rewards = env(ruleset, seats), []
    table.reset(1)
    *_, game = at_random(table, Random(0))
    for _ in table.agent_iter():
        rewards.append(table.last()[1])
        table.step(None)
    assert rewards == [1 if seat in game.result["winners"] else -1 for seat in range(seats)]
    with pytest.raises(RuntimeError, match="game is over"):
        table.step(None)


def test_a_draw_gives_nothing():
    table = set_up(env(), State((), ((), ())))
    for _ in range(3):
        table.step(table.actions["pass"])
    assert table.rewards == {"player_0": 0, "player_1": 0}
    assert all(table.terminations.values())


def test_a_seed_deals_as_in_game_and_fixes_the_later_deals():
    def deals():
        table = env()
        return [table.reset(seed) or table.game.view(0) for seed in (np.int64(7), None, None)]

    first, second, third = deals()
    assert first == Game(seed=7).view(0)
    assert first != second != third
    assert deals() == [first, second, third]


@pytest.mark.parametrize("action", [-1, 10**6, None, 0.0, "draw", np.array([0, 0])])
def test_what_is_not_an_action_is_refused(action):
    table = env()
    table.reset(0)
    with pytest.raises(InvalidMove, match="from 0 to 2721"):
        table.step(action)


def test_a_masked_action_changes_nothing_or_with_the_usual_wrapper_loses():
    table = env()
    table.reset(0)
    with pytest.raises(IllegalMove):
        table.step(table.actions["resolve"])
    table.game.play("draw")
    assert table.game.view(0) == Game(seed=0).view(0)

    wrapped = TerminateIllegalWrapper(table, illegal_reward=-1)
    wrapped.reset(0)
    wrapped.step(table.actions["resolve"])
    assert [(wrapped.last()[1], wrapped.step(None))[0] for _ in wrapped.agent_iter()] == [-1, 0]


def test_misuse_is_explained():
    for terms in ({"ruleset": "chess"}, {"seats": 3}, {"render_mode": "rgb_array"}):
        with pytest.raises(InvalidSetup):
            env(**terms)
    with pytest.raises(RuntimeError, match="reset"):
        env().step(0)
    choose = env("scuttle").as_bot(first_action)
    with pytest.raises(ValueError, match="from scuttle with 3"):
        choose(Game("scuttle", 3).turn())
    with pytest.raises(ValueError, match="from cuttle with 2"):
        choose(Game().turn())
    with pytest.raises(ValueError, match="as `cards`"):
        choose(Game("scuttle", cards=GREEDY_DECK).turn())


def test_a_policy_plays_as_a_bot_under_any_rule_set_of_its_game():
    choose, game = env().as_bot(first_action), Game("cuttle-cards", seed=0)
    while not game.result:
        move = choose(game.turn())
        assert move in game.legal_moves
        game.play(move)


def test_it_can_be_sent_to_another_process_and_rendered():
    table = pickle.loads(pickle.dumps(env("scuttle", 3, cards=GREEDY_DECK, render_mode="ansi")))
    table.reset(0)
    assert "treasure raid-1" in table.actions
    assert table.render().count('"hand": null') == 3


def test_it_loads_no_django_and_without_the_extra_names_the_cure():
    script = """
import sys
sys.modules["gymnasium"] = None
try:
    import cuttle_api.sdk.pettingzoo
except ImportError as error:
    print(error)
del sys.modules["gymnasium"]
from cuttle_api.sdk.pettingzoo import env
env().reset()
assert "django" not in sys.modules
"""
    assert "pip install '.[rl]'" in subprocess.check_output([sys.executable, "-c", script]).decode()


def rows_under(heading):
    lines = PAGE.split(f"| {heading} |")[1].split("\n\n")[0].splitlines()[2:]
    return [line.strip("| ").split(" | ") for line in lines]


def quoted(text):
    return re.findall("`(.*?)`", text)


@every_table
def test_the_docs_give_every_field_in_order_with_its_size(ruleset, seats):
    table, plane = env(ruleset, seats), len(rules_of(ruleset, seats).cards)
    places = max(seats, 2)
    sizes = {
        "One for each seat": seats,
        "One for each place": places,
        "One for each card": plane,
        "A plane": plane,
        "A plane for each place": plane * places,
        "3 planes": 3 * plane,
        "4 planes": 4 * plane,
    }
    game = "Scuttle!" if ruleset == "scuttle" else "Cuttle"
    documented = []
    for names, size, _ in rows_under("In both games") + rows_under(f"Then, in {game}"):
        if seats == 1 or "solo only" not in size:
            size = size.removesuffix(", solo only").removesuffix(" each")
            documented += [(name, sizes.get(size) or int(size)) for name in quoted(names)]

    assert documented == [(name, part.stop - part.start) for name, part in table.fields.items()]
    [total] = table.observation_space("player_0")["observation"].shape
    assert f"| {seats} | {len(table.moves):,} | {total:,} |" in PAGE


def test_the_docs_give_cuttles_actions_in_order():
    moves = env().moves
    for numbers, kinds in rows_under("Cuttle's actions"):
        first, last = map(int, numbers.split(" to "))
        found = dict.fromkeys(move.split()[0] for move in moves[first : last + 1])
        assert list(found) == quoted(kinds)
    assert last == len(moves) - 1


def test_the_first_example_in_the_docs_plays_a_game(capsys, monkeypatch):
    # The example leaves its action spaces unseeded.
    monkeypatch.setattr(
        "gymnasium.utils.seeding.np_random", lambda seed: (np.random.default_rng(0), 0)
    )
    exec(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[0], {})
    assert "winners" in capsys.readouterr().out
