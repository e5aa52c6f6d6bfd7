import sys
from pathlib import Path

# `python -m` looks in the current folder first, where a `bots.py` or `games.py` would hide ours.
if Path(sys.path[0]).resolve() == Path.cwd().resolve() != Path(__file__).resolve().parents[1]:
    sys.path.append(sys.path.pop(0))

from cuttle_api.cli import main

main()
