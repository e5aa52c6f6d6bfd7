"""The built-in bots and what is built on them: hints, analysis, puzzles and trials of decks."""
