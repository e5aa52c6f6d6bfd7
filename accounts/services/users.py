from contextlib import suppress

from django.conf import settings
from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction

from accounts import emails
from accounts.errors import (
    GuestNotAllowed,
    GuestsDisabled,
    InvalidCredentials,
    NotAGuest,
    SuspendedSignIn,
)
from accounts.models import RetiredUsername, Token, User, UserKind
from accounts.oauth.services import delete_apps, revoke_grants
from accounts.selectors import digests_of
from accounts.services.credentials import ask_to_verify_if_allowed, check_password, set_email
from accounts.services.locking import lock_active_user
from accounts.services.locking import lock_user as lock_user
from accounts.services.sign_up_codes import use_sign_up_code
from accounts.services.tokens import IssuedToken, issue_token, revoke_tokens
from accounts.signals import (
    access_revoked,
    account_deleted,
    account_suspended,
    email_requested,
    profile_changed,
)
from accounts.usernames import DELETED_PREFIX, GUEST_PREFIX, generate_username, retired_digest
from cuttle_api.core.errors import BadField


def sign_up(
    *, username: str, password: str, email: str = "", name: str = "", sign_up_code: str = ""
) -> IssuedToken:
    # Hashing is slow by design, and on SQLite an open transaction holds up every move.
    user = User(username=username, password=make_password(password), email=email, name=name)
    with transaction.atomic():
        use_sign_up_code(sign_up_code)
        _save_with_new_username(user)
        ask_to_verify_if_allowed(user)
        return issue_token(user=user)


@transaction.atomic
def create_guest(*, name: str = "") -> IssuedToken:
    if not settings.GUESTS_ON:
        raise GuestsDisabled
    guest = User.objects.create(
        username=generate_username(GUEST_PREFIX),
        password=make_password(None),
        name=name,
        kind=UserKind.GUEST,
    )
    return issue_token(user=guest)


def sign_in(*, username: str, password: str) -> User:
    user = authenticate(username=username, password=password)
    if not isinstance(user, User):
        raise SuspendedSignIn if is_suspended_sign_in(username, password) else InvalidCredentials
    return user


def is_suspended_sign_in(username: str, password: str) -> bool:
    with suppress(User.DoesNotExist):
        user = User.objects.get_by_natural_key(username)
        return user.is_suspended and user.check_password(password)
    return False


def claim_account(
    *, guest: User, username: str, password: str, email: str = "", sign_up_code: str = ""
) -> User:
    hashed = make_password(password)
    with transaction.atomic():
        user = lock_active_user(guest)
        if user.kind != UserKind.GUEST:
            raise NotAGuest
        use_sign_up_code(sign_up_code)
        set_email(user, email or user.email, is_confirmed=True)
        user.kind, user.username, user.password = UserKind.USER, username, hashed
        # Receivers lock matches first. A move locks its match and then refers to this row,
        # so a rename that took them in the other order could deadlock with it.
        announce_change(user)
        _save_with_new_username(user)
    return user


def update_profile(
    *,
    user: User,
    name: str | None = None,
    email: str | None = None,
    current_password: str | None = None,
) -> User:
    if current_password:
        check_password(user, current_password)
    with transaction.atomic():
        user = lock_active_user(user)
        if email is not None:
            set_email(user, email, is_confirmed=bool(current_password))
        if name is not None and name != user.name:
            user.name = name
            announce_change(user)
        user.save()
    return user


@transaction.atomic
def mark_as_bot(*, user: User) -> User:
    user = lock_active_user(user)
    if user.kind == UserKind.GUEST:
        raise GuestNotAllowed
    if user.kind == UserKind.USER:
        user.kind = UserKind.BOT_ACCOUNT
        announce_change(user)
        user.save()
    return user


@transaction.atomic
def delete_account(*, user: User) -> None:
    """The row stays, without a name, so that rivals' matches stay whole."""
    user = lock_user(user)
    if user.is_deleted:
        return
    announce_change(user)
    account_deleted.send(User, user=user)
    revoke_tokens(user=user, tokens=Token.objects.all())
    revoke_grants(user=user)
    delete_apps(user=user)
    user.email_changes.all().delete()
    user.moderation_notices.all().delete()
    user.retired_usernames.update(user=None)
    RetiredUsername.objects.get_or_create(digest=retired_digest(user.username))
    user.username, user.password = generate_username(DELETED_PREFIX), make_password(None)
    user.name = user.email = ""
    user.is_active = user.is_staff = user.is_superuser = user.email_verified = False
    user.save()


@transaction.atomic
def set_suspended(*, user: User, suspended: bool) -> None:
    """Their tokens are kept, and work again if they are reinstated."""
    if lock_user(user).is_deleted:
        return
    User.objects.filter(id=user.id).update(is_active=not suspended)
    if suspended:
        account_suspended.send(User, user=user)
        email_requested.send(User, user=user, kind=emails.SUSPENDED)
        digests = digests_of(user)
        transaction.on_commit(lambda: access_revoked.send_robust(User, digests=digests))


def _save_with_new_username(user: User) -> None:
    taken = BadField("username", "That username is taken.", "username_taken")
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        raise taken from None
    # After the save, which waits for anyone who is deleting the name's old account.
    if RetiredUsername.objects.filter(digest=retired_digest(user.username)).exists():
        raise taken


def announce_change(user: User) -> None:
    """For a locked user, who is then saved."""
    user.profile_changes += 1
    profile_changed.send(User, user=user)
