"""How the packages above learn of changes to an account."""

from django.dispatch import Signal

profile_changed = Signal()
"""What others see of `user` has changed. Sent inside the transaction."""

access_revoked = Signal()
"""The tokens with these `digests` have stopped working. Sent after the commit."""

email_requested = Signal()
"""`user` is to be sent the account mail of this `kind`, at `address` or else their own.

Sent inside any transaction.
"""
letter_owed = email_requested
"""The same signal, by its released name."""

user_seen = Signal()
"""A request came with a valid token of `user`. It is on the path of every move: use no database."""

account_deleted = Signal()
"""`user` is about to be made anonymous. Sent inside the transaction."""

account_suspended = Signal()
"""`user` can no longer sign in. Sent inside the transaction."""
