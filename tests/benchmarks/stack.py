"""The full stack that the server's benchmarks run on, and how they report."""

import sqlite3
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median

import psycopg

from tests.support.sites import FullStack, Site
from tests.support.stores import Postgres

ROOT = Path(__file__).parents[2]


@contextmanager
def full_stack(count=1):
    """Sites on one PostgreSQL, which keeps its default durability."""
    bare = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.bare.settings", "PYTHONPATH": str(ROOT)}
    with Postgres() as postgres, ExitStack() as stack:
        folders = [Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in range(count)]
        yield [stack.enter_context(FullStack(each, postgres.url, **bare)) for each in folders]


def on_both_stores(title, measure):
    print(f"{title}, embedded")
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        measure(site)
    print("The same on the full stack")
    with full_stack() as [site]:
        measure(site)


def in_shell(site, module, script):
    """Runs a script with the site's settings, and the names of a module of this folder."""
    imports = f"import sys; sys.path.append({str(ROOT)!r}); from tests.benchmarks.{module} import *"
    return site.shell(f"{imports}\n{script}")


def select(site, sql):
    """Straight from the site's database, which is far quicker than starting its shell."""
    url, file = site.environment.get("DATABASE_URL"), site.folder / "data" / "cuttle.sqlite3"
    with closing(psycopg.connect(url) if url else sqlite3.connect(file)) as connection:
        return connection.execute(sql).fetchall()


def report(measure, figure, detail="", target=""):
    print(f"  {measure:<52} {figure:>9}  {f'target {target}' if target else '':<16} {detail}")


def compare(measure, seconds, base_seconds, target):
    ratio = f"{median(seconds) / median(base_seconds):.2f}"
    report(measure, ratio, f"{ms(seconds)} against {ms(base_seconds)}", target)


def ms(seconds):
    return f"{1000 * median(seconds):.2f} ms"
