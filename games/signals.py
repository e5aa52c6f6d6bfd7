from django.dispatch import Signal

match_changed = Signal()
"""`match` has a new revision. Sent after the commit: a receiver may only publish or enqueue.

`left` has the ids of any users who gave a seat back in that revision.
"""

order_due = Signal()
"""New standing orders may have a move to make in `match`. Sent after the commit."""
