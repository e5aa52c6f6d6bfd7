"""Carries out the agenda, step by step, until a player must decide."""

from games.rules.scuttle import cancels, robot, turns
from games.rules.scuttle.cards import EVERY, Ability
from games.rules.scuttle.legal import choices_for, decisions
from games.rules.scuttle.state import Step
from games.rules.scuttle.table import Table
from games.rules.values import Move, without

MOST_CARDS_TURNED = 50
"""Between two decisions. Some decks would let the robot turn cards over for ever."""


def run_agenda(table: Table) -> None:
    while table.agenda and not table.outcome:
        step = table.agenda.pop()
        if _do_if_automatic(table, step):
            continue
        moves = decisions(table.setup, table, step)
        if not moves:
            if step.do == "play" and step.card:
                table.discard(step.place, step.card)
        elif step.place == table.setup.robot:
            decide(table, step, robot.choose(table, step, moves))
        else:
            table.agenda.append(step)
            return


def play_card(table: Table, place: int, move: Move) -> None:
    """The card has already left wherever it was."""
    played = Step("bank" if move.kind == "treasure" else "use", place, move.cards[0])
    if asked := cancels.asked_about(table, place):
        cancels.await_answers(table, played, asked)
    else:
        _take_effect(table, played, move.cards[0])


def _take_effect(table: Table, played: Step, card: str) -> None:
    place = played.place
    if played.do == "bank":
        table.add_treasure(place, card)
        turns.check_goals(table)
        return
    table.announce("used", place, card)
    table.agenda.append(Step("finish", place, card))
    for number in reversed(range(len(table.setup.cards[card].effects))):
        table.agenda.append(Step("effect", place, card, number))


def decide(table: Table, step: Step, move: Move) -> None:
    if step.do == "play":
        play_card(table, step.place, move)
        return
    if step.do == "cancel":
        if move.cards:
            cancels.play_cancel(table, step.place, move.cards[0])
        return
    if move.target:
        _begin(table, step, _effect_of(table, step), int(move.target.removeprefix("seat-")))
        return
    card = move.cards[0]
    if step.do == "discard":
        table.take_from_hand(step.place, card)
        table.discard(step.place, card)
    elif step.do == "recover":
        table.recover(step.place, card)
    else:
        table.remove_from_play(card, thief=step.place if step.do == "steal" else None)
        step = step._replace(choices=without(step.choices, card))
    if step.number > 1:
        table.agenda.append(step._replace(number=step.number - 1))


def _do_if_automatic(table: Table, step: Step) -> bool:
    match step.do, step.card:
        case "bank" | "use", str(card):
            _take_effect(table, step, card)
        case "cancelling", str(card):
            cancels.take_effect(table, step.place, card)
        case "end_turn", _ if _goes_on(table, step):
            table.actions_taken += 1
        case "end_turn", _:
            turns.end_turn(table)
        case "check_goals", _:
            turns.check_goals(table)
        case "finish", str(card):
            if table.setup.cards[card].lasting:
                table.add_permanent(step.place, card)
            else:
                table.discard(step.place, card, event="spent")
            turns.check_goals(table)
        case "effect", _:
            effect = _effect_of(table, step)
            if effect.whose == "one opponent" and not table.setup.robot:
                table.agenda.append(step._replace(do="aim"))
            else:
                _begin(table, step, effect)
        case "turn_over", _:
            table.cards_turned += 1
            if table.cards_turned <= MOST_CARDS_TURNED and (top := table.take_top_card()):
                table.announce("turned_over", step.place, top)
                table.agenda.append(Step("play", step.place, top))
        case "robot_ability", _:
            if move := robot.take_from_row(table, step.place):
                play_card(table, step.place, move)
        case "robot_treasure", _ if table.row and turns.actions_left(table.setup, table):
            table.actions_taken += 1
            table.agenda += [step, step._replace(do="robot_ability")]
        case "robot_treasure", _:
            robot.find_treasure(table, step.place)
        case _:
            return False
    return True


def _goes_on(table: Table, step: Step) -> bool:
    """A pass ends the turn, and the robot has taken its further actions by now."""
    may_act = step.place != table.setup.robot and not table.passes
    return may_act and turns.actions_left(table.setup, table) > 0


def _effect_of(table: Table, step: Step) -> Ability:
    return table.setup.cards[step.card or ""].effects[step.number]


def _begin(table: Table, step: Step, effect: Ability, victim: int | None = None) -> None:
    setup, place, card = table.setup, step.place, step.card
    concerned = setup.places(effect.whose, place) if victim is None else (victim,)
    match effect.do:
        case "draw":
            for each in concerned:
                if each not in table.out:
                    table.draw(each, effect.count)
        case "discard":
            for each in reversed(concerned):
                if each != setup.robot:
                    owed = min(effect.count, len(table.hands[each]))
                    table.agenda.append(Step("discard", each, card, owed))
        case "recover":
            # What the robot took would go straight back.
            if place != setup.robot:
                table.agenda.append(Step("recover", place, card, effect.count))
        case "play again":
            table.actions_gained += effect.count
        case "turn over":
            table.agenda += [Step("turn_over", place, card)] * effect.count
        case _:
            # Protection is judged here, once.
            targets = choices_for(setup, table, place, effect, victim)
            if effect.count != EVERY:
                table.agenda.append(Step(effect.do, place, card, effect.count, targets))
                return
            for target in targets:
                table.remove_from_play(target, thief=place if effect.do == "steal" else None)
