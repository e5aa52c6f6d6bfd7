"""Who plays whom, and how they rank. Pure functions of the results, with no database."""

from games.tournaments.formats.base import Format
from games.tournaments.formats.knockout import Knockout
from games.tournaments.formats.round_robin import RoundRobin
from games.tournaments.formats.swiss import Swiss

FORMATS: dict[str, Format] = {
    "round_robin": RoundRobin(),
    "swiss": Swiss(),
    "knockout": Knockout(is_double=False),
    "double_knockout": Knockout(is_double=True),
}
