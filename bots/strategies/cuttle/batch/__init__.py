"""Cuttle's rules again, on arrays, to play thousands of imagined games at once.

Only the bots' thinking uses it, and a test holds it to the engine, move for move. It has no events
and no limit on moves.
"""
