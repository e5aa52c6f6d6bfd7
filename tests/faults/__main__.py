import argparse
import os
import sys
import tempfile
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.faults.run import run  # noqa: E402

parser = argparse.ArgumentParser(description="Play matches while parts of the stack are killed.")
parser.add_argument("--faults", type=int, default=110)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--tables", type=int, default=12)
parser.add_argument("--no-sweep", dest="sweep", action="store_false", help="it should then fail")

folder = Path(tempfile.mkdtemp(prefix="cuttle-faults-"))
report = run(folder, **vars(parser.parse_args()))
for name, count in sorted(report.counts.items()):
    print(f"{count:>8,}  {name}")
print(*report.problems or ["Nothing was lost, doubled or stuck."], f"Logs: {folder}", sep="\n")
sys.exit(bool(report.problems))
