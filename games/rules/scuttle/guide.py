"""Scuttle!'s short rules, what each card does, and why it can't do that now."""

from collections.abc import Iterator

from games.rules.scuttle.card_texts import text_of
from games.rules.scuttle.cards import EVERY, Card
from games.rules.scuttle.setup import DAVY_JONES_GOAL, GOAL, TEAM_GOAL, Setup
from games.rules.scuttle.state import UNANSWERED, State
from games.rules.scuttle.turns import actions_left
from games.rules.words import counted

_TURN = (
    "On your turn, do one thing: draw a card, bank a card as treasure for its doubloons, or use "
    "its ability instead."
)
_PERMANENTS = "A permanent stays in play and goes on working. Other abilities are used once."
_CANCELS = (
    "Some cards cancel another as an opponent plays it, and both are discarded. Everyone with a "
    "hand is asked, so that nobody can tell who holds one. A cancel can be cancelled."
)
_FURTHER_ACTIONS = "Some cards give you more actions in a turn. Each is a draw or a play."
_TEAMS = f"Partners add up their treasure, and the first team with {TEAM_GOAL} doubloons wins."
_ROBOT = (
    "It has no hand. Each turn it uses the ability of the last card in its row, "
    "then digs through the deck for a treasure to bank."
)
_DAVY_JONES = (
    "draws a free card after every turn, and can curse: discard any card to destroy one of an "
    "opponent's."
)


def short_rules(setup: Setup) -> list[str]:
    race = f"Be first to have {GOAL} doubloons of treasure. On your turn, draw or play a card."
    opening = {
        1: f"Alone, race the Robot Pirate to {GOAL} doubloons of treasure. {_ROBOT} "
        f"You play as Davy Jones, who {_DAVY_JONES}",
        4: f"Four play as two teams. {_TEAMS}",
        5: f"Five play as two teams and Davy Jones. {_TEAMS} Davy Jones needs {DAVY_JONES_GOAL} "
        f"alone, {_DAVY_JONES}",
    }
    return [
        opening.get(setup.seat_count, race),
        _TURN,
        _PERMANENTS,
        *[_CANCELS] * (setup.has_cancels and not setup.robot),
        *[_FURTHER_ACTIONS] * setup.has_further_actions,
    ]


def uses(setup: Setup, name: str) -> dict[str, str]:
    card, found = setup.cards[name], {}
    if card.as_treasure:
        found["treasure"] = f"Scores {counted(card.doubloons, 'doubloon')}."
    if card.as_ability:
        text = card.text or text_of(card.effects + card.lasting)
        found["ability"] = " ".join([text, *_footnotes(card)])
    if card.as_cancel:
        found["cancel"] = "Stops a card as an opponent plays it. Both are discarded."
    return found


def _footnotes(card: Card) -> Iterator[str]:
    """What a card's short text leaves a newcomer to guess."""
    if any(
        each.do == "destroy" and each.whose == "everyone" and each.count == EVERY
        for each in card.effects
    ):
        yield "Yours too."
    if any(each.what == "permanent" for each in card.effects):
        yield "Permanents are the cards that stay in play."
    if any(each.do == "protect" for each in card.lasting):
        yield "They can't be destroyed or stolen."
    if any(each.do == "change goal" for each in card.lasting):
        yield "It changes the doubloons needed to win."


def passing_use(state: State, kind: str) -> str:
    if kind == "curse":
        return "Discard it to destroy one of an opponent's cards."
    is_gained = kind == "choose" and state.agenda[-1].do in ("recover", "steal")
    return "Becomes yours." if is_gained else "Goes to the discard pile."


def why_not(setup: Setup, state: State, name: str) -> str:
    if state.agenda and (state.agenda[-1].do, state.agenda[-1].card) != ("play", name):
        return _first(setup, state)
    [effect] = setup.cards[name].needs
    if effect.do == "recover":
        return "The discard pile is empty."
    places = setup.places(effect.whose, state.actor)
    piles = {"treasure": [state.treasures], "permanent": [state.permanents]}.get(
        effect.what, [state.treasures, state.permanents]
    )
    if any(pile[place] for pile in piles for place in places):
        return f"Every {effect.what} that it could {effect.do} is protected."
    return f"There is no {effect.what} for it to {effect.do}."


def why_no_cancel(setup: Setup) -> str:
    if setup.robot:
        return "Nobody cancels the robot."
    return "Keep it: you will be asked whenever an opponent plays a card."


def why_no_draw(setup: Setup, state: State) -> str:
    return _first(setup, state) if state.agenda else "The deck and the discard pile are both empty."


def prompt(setup: Setup, state: State) -> str:
    if state.agenda and state.agenda[-1].do == "cancel":
        return _question(setup, state)
    if state.agenda:
        return f"{(task := _task(setup, state))[0].upper()}{task[1:]}."
    left = actions_left(setup, state)
    opening = "Go again" if state.actions_taken else "Your turn"
    opening += f" ({left + 1} actions left)" * (left > 0)
    return f"{opening}: play a card{', or draw one' * bool(state.deck or state.discards)}."


def _question(setup: Setup, state: State) -> str:
    played, *beneath = (step for step in reversed(state.agenda) if step.do in UNANSWERED)
    card = setup.cards[played.card or ""]
    if played.do == "cancelling":
        what = f"{card.name} would cancel {setup.cards[beneath[0].card or ''].name}"
    elif played.do == "bank":
        what = f"{card.name} would score {counted(card.doubloons, 'doubloon')}"
    else:
        what = f"{card.name} is being used ({text_of(card.effects + card.lasting).rstrip('.')})"
    can_cancel = any(setup.cards[each].as_cancel for each in state.hands[state.actor])
    return f"{what}. {'Cancel it?' if can_cancel else 'You have no card that cancels.'}"


def _first(setup: Setup, state: State) -> str:
    return f"First {_task(setup, state)}."


def _task(setup: Setup, state: State) -> str:
    step = state.agenda[-1]
    on_offer = {"recover": state.discards, "discard": state.hands[step.place]}
    owed = min(step.number, len(on_offer.get(step.do, step.choices)))
    more = f" ({owed} to go)" * (owed > 1)
    match step.do, step.card:
        case "play", str(card):
            return f"play the {setup.cards[card].name} that was turned over"
        case "cancel", str(card):
            return f"allow {setup.cards[card].name}, or cancel it"
        case "aim", _:
            return "choose an opponent"
        case "recover", _:
            return f"take a card from the discard pile{more}"
    return f"choose a card to {step.do}{more}"
