"""Matches: their rules, their log, and the API and pushes through which people play them."""
