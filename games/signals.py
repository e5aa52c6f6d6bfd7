from django.dispatch import Signal

match_changed = Signal()
"""`match` has a new revision. Sent after the commit: a receiver may only publish or enqueue."""
