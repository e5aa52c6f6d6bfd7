"""Seeded random games."""

from random import Random

from games.rules.catalogue import CURRENT


def rules_of(ruleset_id, seat_count=2, **options):
    ruleset = CURRENT[ruleset_id]
    return ruleset.rules(ruleset.complete_options(options), seat_count)


def random_game(rules, seed):
    """Yields each position with the move played in it, and the last position with None."""
    rng = Random(seed)
    state = rules.start(f"seed {seed}")
    while rules.outcome(state) is None:
        move = rng.choice(rules.legal_moves(state))
        yield state, move
        state, _ = rules.apply(state, move)
    yield state, None
