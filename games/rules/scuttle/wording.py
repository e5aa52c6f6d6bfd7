"""Legal moves, and the reasons for refusing others, in words. Only what a player sees is used."""

from games.rules.scuttle.setup import Setup
from games.rules.scuttle.state import State, Step
from games.rules.values import Move

_CHOICES = {
    "destroy": "Destroy {}",
    "steal": "Steal {}",
    "recover": "Take {} from the discard pile",
}


def describe(setup: Setup, state: State, move: Move) -> str:
    if not move.cards:
        if move.kind == "allow":
            return f"Allow {_answered(setup, state)}"
        return {"draw": "Draw", "pass": "Pass"}.get(move.kind) or f"Choose {move.target}"
    card = setup.cards[move.cards[0]]
    match move.kind:
        case "treasure":
            return f"Play {card.name} as treasure ({card.doubloons})"
        case "ability":
            return f"Use {card.name}. {card.text}".rstrip(". ")
        case "curse":
            return f"Discard {card.name} to destroy an opponent's card"
        case "discard":
            return f"Discard {card.name}"
        case "cancel":
            return f"Cancel {_answered(setup, state)} with {card.name}"
    return _CHOICES[state.agenda[-1].do].format(card.name)


def describe_in_advance(setup: Setup, state: State, move: Move) -> str:
    if move.kind == "cancel":
        return f"Cancel it with {setup.cards[move.cards[0]].name}"
    return "Allow it" if move.kind == "allow" else describe(setup, state, move)


def _answered(setup: Setup, state: State) -> str:
    return setup.cards[state.agenda[-1].card or ""].name


def why_illegal(setup: Setup, state: State, move: Move) -> str:
    if state.agenda:
        return _in_an_ability(setup, state, state.agenda[-1], move)
    match move.kind:
        case "draw":
            return "The deck and the discard pile are both empty."
        case "pass":
            return "You can pass only with no card to draw and none to play."
        case "choose" | "discard":
            return f"You don't have to {move.kind} now."
        case "allow" | "cancel":
            return f"No card has just been played for you to {move.kind}."
        case "curse" if state.turn != setup.davy_jones:
            return "Only Davy Jones can curse."
    if move.cards[0] not in state.hands[state.turn]:
        return f"{move.cards[0]} is not in your hand."
    if move.kind == "curse":
        return "No opponent has an unprotected card to curse."
    return _why_unplayable(setup, move)


def _in_an_ability(setup: Setup, state: State, step: Step, move: Move) -> str:
    match step.do:
        case "cancel" if move.kind != "cancel":
            return f"First allow {_answered(setup, state)}, or cancel it."
        case "cancel" if move.cards[0] in state.hands[step.place]:
            return f"{setup.cards[move.cards[0]].name} can't cancel."
        case "discard" | "cancel" if move.kind == step.do:
            return f"{move.cards[0]} is not in your hand."
        case "discard":
            return "First discard a card."
        case "play" if move.kind in ("treasure", "ability") and move.cards == (step.card,):
            return _why_unplayable(setup, move)
        case "play":
            return f"You must play the card that was turned over: {step.card}."
        case "aim":
            return "First choose an opponent that this can affect, as in: choose seat-1."
        case "recover":
            return "First choose a card from the discard pile."
    if move.kind == "choose" and move.cards and _is_protected(setup, state, move.cards[0]):
        return f"{move.cards[0]} is protected."
    return f"First choose a card to {step.do}: {', '.join(step.choices)}."


def _is_protected(setup: Setup, state: State, card: str) -> bool:
    in_play = any(card in cards for cards in state.treasures + state.permanents)
    everywhere, lasting = setup.places("everyone", 0), setup.lasting(state.permanents)
    return in_play and card not in setup.targets("card", everywhere, state.treasures, lasting)


def _why_unplayable(setup: Setup, move: Move) -> str:
    card = setup.cards[move.cards[0]]
    if move.kind == "treasure":
        return f"{card.name} is worth no doubloons: it has only an ability."
    if card.as_ability is None:
        return f"{card.name} {'can only cancel' if card.as_cancel else 'has no ability'}."
    return f"{card.name} needs a card to choose, and a protected card is no target."
