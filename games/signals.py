from django.dispatch import Signal

match_changed = Signal()
"""`match` has a new revision. Sent after the commit: a receiver may only publish or enqueue."""

order_due = Signal()
"""New standing orders may have a move to make in `match`. Sent after the commit."""
