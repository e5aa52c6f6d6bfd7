"""Which moves may be played. Nothing else decides that."""

from games.rules.scuttle.cards import EVERY, Ability
from games.rules.scuttle.setup import Setup
from games.rules.scuttle.state import State, Step
from games.rules.scuttle.table import Table
from games.rules.values import Cards, Move

DRAW = Move("draw")
PASS = Move("pass")
ALLOW = Move("allow")

Position = State | Table


def legal_moves(setup: Setup, state: State) -> list[Move]:
    if state.outcome:
        return []
    if state.agenda:
        return decisions(setup, state, state.agenda[-1])
    seat = state.turn
    moves = plays(setup, state, seat, state.hands[seat])
    if state.deck or state.discards:
        moves.append(DRAW)
    elif not moves:
        moves.append(PASS)
    if seat == setup.davy_jones and curse_targets(setup, state, seat):
        moves += [Move("curse", (card,)) for card in state.hands[seat]]
    return moves


def plays(setup: Setup, position: Position, place: int, cards: Cards) -> list[Move]:
    moves = []
    for name in cards:
        card = setup.cards[name]
        if card.as_treasure:
            moves.append(card.as_treasure)
        if card.as_ability:
            for effect in card.needs:
                if not choices_for(setup, position, place, effect):
                    break
            else:
                moves.append(card.as_ability)
    return moves


def choices_for(
    setup: Setup, position: Position, place: int, effect: Ability, victim: int | None = None
) -> Cards:
    if effect.do == "recover":
        return position.discards
    whose = effect.whose
    if place == setup.robot and whose == "everyone" and effect.count != EVERY:
        whose = "opponents"
    places = setup.places(whose, place) if victim is None else (victim,)
    return setup.targets(
        effect.what, places, position.treasures, setup.lasting(position.permanents)
    )


def curse_targets(setup: Setup, position: Position, seat: int) -> Cards:
    lasting = setup.lasting(position.permanents)
    return setup.targets("card", setup.places("opponents", seat), position.treasures, lasting)


def decisions(setup: Setup, position: Position, step: Step) -> list[Move]:
    """The ways to carry out a step that needs a choice. With none, it is skipped."""
    match step.do, step.card:
        case "discard", _:
            return [Move("discard", (card,)) for card in position.hands[step.place]]
        case "cancel", _:
            # A seat that has left since it was to be asked has no hand.
            hand = position.hands[step.place]
            cancels = [move for card in hand if (move := setup.cards[card].as_cancel)]
            return [*cancels, ALLOW] if hand else []
        case "recover", _:
            return [Move("choose", (card,)) for card in position.discards]
        case "play", str(card):
            return plays(setup, position, step.place, (card,))
        case "aim", str(card):
            effect = setup.cards[card].effects[step.number]
            return [
                Move("choose", (), f"seat-{rival}")
                for rival in setup.places("opponents", step.place)
                if rival not in position.out
                and (
                    not effect.needs_a_card
                    or choices_for(setup, position, step.place, effect, rival)
                )
            ]
    return [Move("choose", (card,)) for card in step.choices]
