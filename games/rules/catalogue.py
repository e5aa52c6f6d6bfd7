"""Every rule set that there has been, since old matches replay under their own version."""

from games.rules.cuttle.rulesets import CUTTLE_RULESETS
from games.rules.interface import RuleSet
from games.rules.scuttle.rules import SCUTTLE
from games.rules.values import InvalidSetup

DEFAULT_RULESET = "cuttle"

_ALL: tuple[RuleSet, ...] = (*CUTTLE_RULESETS, SCUTTLE)
_BY_VERSION = {(ruleset.id, ruleset.version): ruleset for ruleset in _ALL}

CURRENT = {ruleset.id: ruleset for ruleset in sorted(_ALL, key=lambda each: each.version)}
"""The newest version of each rule set, which new matches get."""

RULESET_IDS = tuple(CURRENT)

RULESETS_BY_GAME = {
    game: [each.id for each in CURRENT.values() if each.game == game]
    for game in dict.fromkeys(each.game for each in CURRENT.values())
}

EVERY_ORDER = tuple(dict.fromkeys(order for each in CURRENT.values() for order in each.orders))


def find_ruleset(ruleset_id: str, version: int) -> RuleSet:
    try:
        return _BY_VERSION[ruleset_id, version]
    except KeyError:
        raise InvalidSetup("ruleset", f"There is no version {version} of {ruleset_id}.") from None
