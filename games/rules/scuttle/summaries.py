"""What a move of Scuttle! did, in the past tense, with any turn of the robot's that followed."""

from collections import Counter
from itertools import groupby

from games.rules.scuttle.cards import EVERY, Ability, Card
from games.rules.scuttle.movements import ROW, by_event, seat_at
from games.rules.scuttle.setup import Setup
from games.rules.scuttle.state import UNANSWERED
from games.rules.values import Event, Move
from games.rules.words import DECK_PLACE, PLAYING, Movement, Names, Transition, counted, listed

_WHOM = {"opponents": "each opponent", "one opponent": "an opponent", "everyone": "everyone"}


def summary(setup: Setup, change: Transition, move: Move, names: Names) -> str:
    story = _Story(setup, change, names)
    who = names.who(change.seat)
    if move.kind == "pass":
        story.sentences.append(f"{who} passed.")
    elif move.kind == "allow" and not change.events:
        story.sentences.append(f"{who} allowed {story.name(change.before.agenda[-1].card)}.")
    elif move.target:
        story.sentences.append(f"{who} chose {names.whom(int(move.target.removeprefix('seat-')))}.")
    runs = [(key, [each for _, each in run]) for key, run in groupby(by_event(setup, change), _run)]
    for number, ((kind, seat, _), moved) in enumerate(runs):
        if move.kind == "curse" and number == 0:
            story.sentences.append(f"{who} gave up {story.cards(moved)} to curse a card.")
        else:
            following = runs[number + 1][0][0] if number + 1 < len(runs) else None
            story.tell(kind, seat, moved, following)
    return " ".join(story.sentences)


def _run(happening: tuple[Event, Movement]) -> tuple[str, int | None, object]:
    """What neighbouring events must share to be told in one sentence."""
    event, movement = happening
    if event.kind in ("destroyed", "stole"):
        return event.kind, None, None
    is_plural = event.kind in ("drew", "discarded", "shuffled")
    return event.kind, event.seat, movement.source if is_plural else movement.card


class _Story:
    def __init__(self, setup: Setup, change: Transition, names: Names) -> None:
        self.setup, self.names, self.mover = setup, names, change.seat
        self.move, self.before = change.move, change.before
        self.sentences: list[str] = []
        self.deeds: list[str] = []
        self.in_use = {
            step.card: seat_at(setup, step.place)
            for step in change.before.agenda
            if step.do == "finish"
        }
        """The cards whose abilities are under way, the latest last, and their players."""

    def name(self, card: str) -> str:
        return self.setup.cards[card].name

    def cards(self, moved: list[Movement]) -> str:
        seen = [each for each in moved if each.is_seen_by(self.names.reader)]
        if len(seen) < len(moved):
            return "a card" if len(moved) == 1 else f"{len(moved)} cards"
        copies = Counter(self.name(each.card) for each in seen)
        return listed(
            name if count == 1 else f"{count} copies of {name}" for name, count in copies.items()
        )

    def tell(
        self, kind: str, seat: int | None, moved: list[Movement], following: str | None
    ) -> None:
        if kind in ("spent", "permanent"):
            self.in_use.pop(moved[0].card, None)
        if kind == "shuffled":
            self.sentences.append("The discard pile was shuffled into a new deck.")
        elif kind == "cancelled":
            whose = self.names.whose(seat, first=True)
            self.sentences.append(f"{whose} {self.cards(moved)} was cancelled.")
        elif kind in ("destroyed", "stole"):
            self.sentences.append(f"{self._culprit()} {kind} {self._losses(moved)}.")
        elif deed := self._deed(kind, seat, moved, following):
            self._add_deed(seat, deed)
        if kind == "used":
            self.in_use[moved[0].card] = seat

    def _add_deed(self, seat: int | None, deed: str) -> None:
        """One player's deeds in a row share a sentence."""
        who = self.names.who(seat)
        if self.deeds and self.sentences[-1] == self._sentence(who):
            self.sentences.pop()
        else:
            self.deeds = []
        self.deeds.append(deed)
        self.sentences.append(self._sentence(who))

    def _sentence(self, who: str) -> str:
        *first, last = self.deeds
        return f"{who} {', '.join([*first, f'then {last}']) if first else last}."

    def _deed(
        self, kind: str, seat: int | None, moved: list[Movement], following: str | None
    ) -> str | None:
        card, cards = self.setup.cards[moved[0].card], self.cards(moved)
        match kind:
            case "drew":
                return f"drew {cards}"
            case "played":
                return f"played {cards} {self._intent(card, seat)}"
            case "treasure":
                return f"banked {cards} for {counted(card.doubloons, 'doubloon')}"
            case "recovered":
                return f"took {cards} from the discard pile"
            case "turned_over":
                return f"turned over {cards}"
            case "discarded" if moved[0].source == DECK_PLACE:
                return f"drew and threw away {cards}"
            case "discarded":
                was_to_be_played = moved[0].source in (ROW, PLAYING)
                return f"could not use {cards}" if was_to_be_played else f"discarded {cards}"
            case "permanent":
                purposes = listed(self._purpose(each, seat) for each in card.lasting)
                return f"put {cards} in play to {purposes}"
            case "used" if again := [each for each in card.effects if each.do == "play again"]:
                # No card moves for it, so no other event tells of it.
                return f"used {cards} to {listed(self._purpose(each, seat) for each in again)}"
            case "used" if len(card.effects) == 1 and following is None:
                return f"used {cards} to {self._purpose(card.effects[0], seat)}"
            case "used" if card.effects and following == "spent":
                return f"used {cards} to no effect"
            case "used" if card.effects and following not in ("destroyed", "stole"):
                return f"used {cards}"
        return None

    def _intent(self, card: Card, seat: int | None) -> str:
        """Of a card that may still be cancelled. Only the move itself plays one."""
        kind = self.move and self.move.kind
        if kind == "treasure":
            return f"for {counted(card.doubloons, 'doubloon')}"
        if kind == "cancel":
            victim = next(step for step in reversed(self.before.agenda) if step.do in UNANSWERED)
            return f"to cancel {self.names.whose(victim.place)} {self.name(victim.card)}"
        return f"to {listed(self._purpose(each, seat) for each in card.effects + card.lasting)}"

    def _culprit(self) -> str:
        if not self.in_use:
            return f"{self.names.whose(self.mover, first=True)} curse"
        card, seat = next(reversed(self.in_use.items()))
        return f"{self.names.whose(seat, first=True)} {self.name(card)}"

    def _losses(self, moved: list[Movement]) -> str:
        player = next(reversed(self.in_use.values()), self.mover)
        return ", and ".join(
            f"{f'{self.names.their(seat)} own' if seat == player else self.names.whose(seat)} "
            f"{self.cards(list(lost))}"
            for seat, lost in groupby(moved, lambda each: each.source.seat)
        )

    def _purpose(self, ability: Ability, seat: int | None) -> str:
        """To follow "to"."""
        their, whom = self.names.their(seat), _WHOM.get(ability.whose)
        whose = f"{whom}'s" if whom else their
        if ability.count == EVERY:
            some = f"every {ability.what or 'card'}"
        else:
            noun = ability.what or "card"
            some = f"a {noun}" if ability.count == 1 else f"{ability.count} {noun}s"
        change = f"{'raise' if ability.by > 0 else 'lower'} {whose}"
        guarded = "treasures" if ability.what == "treasure" else f"other {ability.what}s"
        return {
            "recover": f"take {some} from the discard pile",
            "turn over": f"turn over {some}",
            "protect": f"protect {their} {guarded}",
            "see hands": "see the opponents' hands",
            "change goal": f"{change} goal by {abs(ability.by)}",
            "change value": f"{change} treasures by {abs(ability.by)} each",
            "play again": f"take {counted(ability.count, 'more action')}",
            "play extra": f"take {counted(ability.count, 'more action')} every turn",
            "draw extra": f"draw {ability.count} more with each draw",
        }.get(ability.do) or (
            f"make {whom} {ability.do} {some}"
            if whom and ability.do in ("draw", "discard")
            else f"{ability.do} {some}"
        )
