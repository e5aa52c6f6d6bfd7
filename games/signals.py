from django.dispatch import Signal

match_changed = Signal()
"""`match` has a new revision. Sent after the commit: a receiver may only publish or enqueue.

It is sent once more, with `left`, for the ids of those who have given a seat back.
"""

order_due = Signal()
"""New standing orders may have a move to make in `match`. Sent after the commit."""
