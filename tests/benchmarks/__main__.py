"""Runs the benchmarks that are named, or all. Most need PostgreSQL and Redis installed."""

import os
import sys
from importlib import import_module

import django

BENCHMARKS = [
    "engine",
    "moves",
    "crowds",
    "overload",
    "release",
    "service",
    "growth",
    "lists",
    "states",
    "memory",
    "records",
    "bots",
    "fairness",
    "waits",
    "ratings",
    "tournaments",
    "decks",
    "review",
    "client",
    "fair_play",
]

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"There is no benchmark {unknown.pop()}. Choose from: {', '.join(BENCHMARKS)}.")
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()
for name in sys.argv[1:] or BENCHMARKS:
    import_module(f"tests.benchmarks.{name}").main()
