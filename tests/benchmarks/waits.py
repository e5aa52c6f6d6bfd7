"""How often a game between `medium` bots waits for another player, with orders and with plans."""

from collections import Counter
from random import Random

from bots.strategies import STRATEGIES, Turn
from games.orders.plan_guide import PlanGuide
from games.rules.catalogue import CURRENT
from games.rules.words import Names
from games.services.plans import fits
from tests.benchmarks.stack import report

GAMES = 100
ORDERS = {"resolve_without_two": True, "play_only_move": True}
CASES = {
    "Standing orders": (ORDERS, 0),
    "Plans for the likeliest condition": ({}, 1),
    "Plans for every condition that is offered": ({}, 99),
}
choose = STRATEGIES["medium"]


def one_step_plan(rules, state, seat, conditions):
    """For each condition, the offered move that the bot makes most often in a few samples."""
    guide = PlanGuide(rules, rules.view(state, seat), Names(["A", "B"], seat), None)
    plan = {}
    for step in [each for each in guide.next_steps([]) if each["if"] != "any"][:conditions]:
        offered = {each["move"] for each in step["plays"]}
        positions = guide._asked_after(guide._samples, step["if"], None)[:5]
        votes = Counter(str(choose(Turn.at(rules, each, Random(0)))) for each in positions)
        plan[step["if"]] = next((move for move, _ in votes.most_common() if move in offered), None)
    return plan


def play(rules, seed, orders, conditions):
    """Moves given in advance are really played. A wait is a turn that needs another person."""
    state, rng, counts = rules.start(seed), Random(seed), Counter()
    plans, firsts, present = {}, {}, 0
    while (seat := rules.to_act(state)) is not None:
        plan, first = plans.pop(seat, {}), firsts.pop(seat, None)
        wanted = next((move for condition, move in plan.items() if fits(condition, first)), None)
        planned = next((each for each in rules.legal_moves(state) if str(each) == wanted), None)
        move = planned or (orders and rules.automatic_move(state, orders))
        counts.update(moves=1, planned=planned is not None)
        if not move:
            counts["waits"] += seat != present
            move, present = choose(Turn.at(rules, state, rng)), seat
        state = rules.play(state, move)[0]
        firsts.setdefault(1 - seat, str(move))
        if conditions and seat == present and rules.to_act(state) == 1 - seat:
            plans[seat] = one_step_plan(rules, state, seat, conditions)
    return counts


def main():
    for ruleset in ("cuttle", "scuttle"):
        entry = CURRENT[ruleset]
        deck = entry.deck_format and entry.deck_format.supplied()
        rules = entry.rules(entry.complete_options({}), 2, deck)

        def total(orders, conditions, rules=rules):
            return sum(
                (play(rules, f"waits {n}", orders, conditions) for n in range(GAMES)), Counter()
            )

        plain = total({}, 0)
        print(f"{ruleset}: waits a game, over {GAMES} games")
        report(
            "With nothing in advance",
            f"{plain['waits'] / GAMES:.1f}",
            f"{plain['moves'] / GAMES:.0f} moves",
        )
        for name, case in CASES.items():
            counts = total(*case)
            # By the move, since a game that is played by plans may be shorter or longer.
            saved = 1 - (counts["waits"] / counts["moves"]) / (plain["waits"] / plain["moves"])
            moves, planned = (round(counts[each] / GAMES) for each in ("moves", "planned"))
            detail = f"{moves} moves, {planned} by plan; {saved:.0%} fewer waits a move"
            report(name, f"{counts['waits'] / GAMES:.1f}", detail)
