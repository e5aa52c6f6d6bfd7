"""How the packages above learn of changes to an account."""

from django.dispatch import Signal

profile_changed = Signal()
"""What others see of `user` has changed. Sent inside the transaction."""

access_revoked = Signal()
"""The tokens with these `digests` have stopped working. Sent after the commit."""

letter_owed = Signal()
"""`user` is to be mailed the letter of this `kind`. Sent inside any transaction."""

account_deleted = Signal()
"""`user` is about to be made anonymous. Sent inside the transaction."""

account_suspended = Signal()
"""`user` can no longer sign in. Sent inside the transaction."""
