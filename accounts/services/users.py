from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction

from accounts import letters
from accounts.errors import BadField, GuestNotAllowed, InvalidCredentials, NotAGuest
from accounts.models import RetiredUsername, Token, User, UserKind
from accounts.oauth.services import delete_apps, revoke_grants
from accounts.selectors import digest_of, digests_of
from accounts.services.credentials import ask_to_verify_if_allowed
from accounts.services.tokens import IssuedToken, issue_token, revoke_tokens
from accounts.signals import (
    access_revoked,
    account_deleted,
    account_suspended,
    letter_owed,
    profile_changed,
)
from accounts.usernames import DELETED_PREFIX, GUEST_PREFIX, generate_username


def sign_up(*, username: str, password: str, email: str = "", name: str = "") -> IssuedToken:
    # Hashing is slow by design, and on SQLite an open transaction holds up every move.
    user = User(username=username, password=make_password(password), email=email, name=name)
    with transaction.atomic():
        _save_with_new_username(user)
        ask_to_verify_if_allowed(user)
        return issue_token(user=user)


@transaction.atomic
def create_guest(*, name: str = "") -> IssuedToken:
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
        raise InvalidCredentials
    return user


def claim_account(*, guest: User, username: str, password: str, email: str = "") -> User:
    hashed = make_password(password)
    with transaction.atomic():
        user = lock_user(guest)
        if user.kind != UserKind.GUEST:
            raise NotAGuest
        user.kind, user.username, user.password = UserKind.USER, username, hashed
        _set_email(user, email or user.email)
        # Receivers lock matches first. A move locks its match and then refers to this row,
        # so a rename that took them in the other order could deadlock with it.
        profile_changed.send(User, user=user)
        _save_with_new_username(user)
    return user


@transaction.atomic
def update_profile(*, user: User, name: str | None = None, email: str | None = None) -> User:
    user = lock_user(user)
    if email is not None:
        _set_email(user, email)
    if name is not None and name != user.name:
        user.name = name
        profile_changed.send(User, user=user)
    user.save()
    return user


@transaction.atomic
def mark_as_bot(*, user: User) -> User:
    user = lock_user(user)
    if user.kind == UserKind.GUEST:
        raise GuestNotAllowed
    if user.kind == UserKind.USER:
        user.kind = UserKind.BOT_ACCOUNT
        profile_changed.send(User, user=user)
        user.save()
    return user


@transaction.atomic
def delete_account(*, user: User) -> None:
    """The row stays, without a name, so that rivals' matches stay whole."""
    user = lock_user(user)
    profile_changed.send(User, user=user)
    account_deleted.send(User, user=user)
    revoke_tokens(user=user, tokens=Token.objects.all())
    revoke_grants(user=user)
    delete_apps(user=user)
    RetiredUsername.objects.get_or_create(digest=digest_of(user.username.lower()))
    user.username, user.password = generate_username(DELETED_PREFIX), make_password(None)
    user.name = user.email = ""
    user.is_active = user.is_staff = user.is_superuser = user.email_verified = False
    user.save()


@transaction.atomic
def set_suspended(*, user: User, suspended: bool) -> None:
    """Their tokens are kept, and work again if they are reinstated."""
    User.objects.filter(id=user.id).update(is_active=not suspended)
    if suspended:
        account_suspended.send(User, user=user)
        letter_owed.send(User, user=user, kind=letters.SUSPENDED)
        digests = digests_of(user)
        transaction.on_commit(lambda: access_revoked.send_robust(User, digests=digests))


def _set_email(user: User, email: str) -> None:
    if email != user.email:
        user.email, user.email_verified = email, False
        ask_to_verify_if_allowed(user)


def lock_user(user: User) -> User:
    # A plain FOR UPDATE would also hold up whoever inserts a row that points at this user.
    return User.objects.select_for_update(no_key=True).get(id=user.id)


def _save_with_new_username(user: User) -> None:
    taken = BadField("username", "That username is taken.", "username_taken")
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        raise taken from None
    # After the save, which waits for anyone who is deleting the name's old account.
    if RetiredUsername.objects.filter(digest=digest_of(user.username.lower())).exists():
        raise taken
