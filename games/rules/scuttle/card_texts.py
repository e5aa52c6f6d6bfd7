"""What a card's abilities do, in words that come from the abilities and not from its author."""

from collections.abc import Sequence

from games.rules.scuttle.cards import EVERY, Ability
from games.rules.scuttle.definitions import LONGEST_TEXT
from games.rules.scuttle.vocabulary import VERBS
from games.rules.words import counted

_SUBJECTS = {"opponents": "Each opponent", "one opponent": "One opponent", "everyone": "Everyone"}
_OWNERS = {
    "you": "your",
    "opponents": "your opponents'",
    "one opponent": "one opponent's",
    "everyone": "anyone's",
}


def text_of(abilities: Sequence[Ability]) -> str:
    """In the order in which they work: once, then for good, or else out of turn. It fits a card."""
    own_turn = [each for each in abilities if each.do != "cancel"]
    sentences = [_once(each) for each in own_turn if not VERBS[each.do].lasting]
    sentences += [f"Permanent: {_lasting(each)}" for each in own_turn if VERBS[each.do].lasting]
    if len(own_turn) < len(abilities):
        sentences.append(f"{'Or cancel' if own_turn else 'Cancel'} a card as an opponent plays it")
    text = " ".join(f"{sentence}." for sentence in sentences)
    return text if len(text) <= LONGEST_TEXT else text.replace(". Permanent:", ";")


def _once(ability: Ability) -> str:
    do, count, cards = ability.do, ability.count, counted(ability.count, "card")
    match do:
        case "draw" | "discard":
            if ability.whose == "you":
                return f"{do.capitalize()} {'your hand' if count == EVERY else cards}"
            return f"{_SUBJECTS[ability.whose]} {do}s {'their hand' if count == EVERY else cards}"
        case "recover":
            return f"Take {cards} from the discard pile"
        case "turn over":
            return f"Turn over {cards} and play {'it' if count == 1 else 'each'} at once"
        case "play again":
            return f"Take {counted(count, 'more action')} this turn"
    things = "cards in play" if ability.what == "card" else f"{ability.what}s"
    if count == EVERY and ability.whose == "everyone":
        return f"{do.capitalize()} all {things}"
    how_many = "all" if count == EVERY else count
    return f"{do.capitalize()} {how_many} of {_OWNERS[ability.whose]} {things}"


def _lasting(ability: Ability) -> str:
    size, is_more = abs(ability.by), ability.by >= 0
    match ability.do:
        case "protect":
            things = {"treasure": "treasures", "permanent": "other permanents"}
            return f"your {things.get(ability.what, 'other cards in play')} are protected"
        case "see hands":
            return "you see your opponents' hands"
        case "change goal":
            sides = {"you": "your side needs", "opponents": "opposing sides need"}
            who = sides.get(ability.whose, "every side needs")
            return f"{who} {size} {'more' if is_more else 'fewer'}"
        case "change value":
            each = f"each of {_OWNERS[ability.whose]} treasures"
            which = "every treasure" if ability.whose == "everyone" else each
            return f"{which} is worth {size} {'more' if is_more else 'less'}"
        case "draw extra":
            return f"when you draw as your action, draw {ability.count} more"
    return f"take {counted(ability.count, 'more action')} every turn"
