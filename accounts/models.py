import uuid
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

from accounts import usernames
from cuttle_api.core.access import Scope as Scope
from cuttle_api.core.fields import MAX_NAME_LENGTH as MAX_NAME_LENGTH
from cuttle_api.core.names import is_blank


class UserKind(models.TextChoices):
    USER = "user"
    GUEST = "guest"
    BUILTIN_BOT = "builtin_bot"
    BOT_ACCOUNT = "bot_account"


BOT_KINDS = (UserKind.BUILTIN_BOT, UserKind.BOT_ACCOUNT)


class UserManager(BaseUserManager["User"]):
    def named(self, username: str) -> "models.QuerySet[User]":
        # Unlike `iexact`, this uses the index that keeps usernames unique.
        return self.alias(lowered=Lower("username")).filter(
            lowered=username.removeprefix("@").lower()
        )

    def get_by_natural_key(self, username: str | None) -> "User":
        """A username, or an address that exactly one account has verified."""
        login = username or ""
        found = list((self.verified_at(login) if "@" in login else self.signing_in_as(login))[:2])
        if len(found) != 1:
            raise self.model.DoesNotExist
        return found[0]

    def signing_in_as(self, username: str) -> "models.QuerySet[User]":
        """A username that a moderator replaced still serves its owner, who may know no other."""
        retired = RetiredUsername.objects.filter(digest=usernames.retired_digest(username))
        owner = retired.values_list("user", flat=True).first()
        return self.filter(id=owner) if owner else self.named(username)

    def verified_at(self, address: str) -> "models.QuerySet[User]":
        users = self.alias(lowered=Lower("email"))
        return users.filter(lowered=Lower(models.Value(address)), email_verified=True)

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=username, is_staff=True, is_superuser=True, **fields)
        user.set_password(password)
        user.save(using=self._db)
        return user


class User(AbstractBaseUser, PermissionsMixin):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    username = models.CharField(
        max_length=usernames.MAX_LENGTH, unique=True, validators=[usernames.validate_username]
    )
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    kind = models.CharField(max_length=20, choices=UserKind, default=UserKind.USER)
    email = models.EmailField(blank=True)
    email_verified = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    is_staff = models.BooleanField(default=False)
    profile_changes = models.PositiveIntegerField(
        default=0, db_default=0, editable=False, help_text="To what others see of them."
    )
    created_at = models.DateTimeField(default=timezone.now)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    REQUIRED_FIELDS = ["email"]

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="username_in_any_case")]
        indexes = [models.Index(Lower("email"), name="user_email_in_any_case")]

    @property
    def display_name(self) -> str:
        return self.username if is_blank(self.name) else self.name

    @property
    def label(self) -> str:
        return f"{self.username} (bot)" if self.kind in BOT_KINDS else self.username

    @property
    def is_deleted(self) -> bool:
        return self.username.startswith(usernames.DELETED_PREFIX)

    @property
    def is_suspended(self) -> bool:
        return not (self.is_active or self.is_deleted)

    @property
    def is_builtin_bot(self) -> bool:
        return self.kind == UserKind.BUILTIN_BOT


class RetiredUsername(models.Model):
    """A username that was deleted or replaced, hashed, so that nobody can take it again."""

    digest = models.CharField(primary_key=True, max_length=64)
    user = models.ForeignKey(
        User,
        models.SET_NULL,
        null=True,
        related_name="retired_usernames",
        help_text="Who still signs in with it, if a moderator replaced it.",
    )

    def __str__(self) -> str:
        return self.digest


class ModerationNotice(models.Model):
    """Tells a user what a moderator did. It has neither the reason nor any removed text."""

    class Kind(models.TextChoices):
        MESSAGE_REMOVED = "message_removed"
        NAME_REMOVED = "name_removed"
        TITLE_REMOVED = "title_removed"
        MUTED = "muted"
        UNMUTED = "unmuted"
        WINS_ANNULLED = "wins_annulled"

    user = models.ForeignKey(User, models.CASCADE, related_name="moderation_notices")
    kind = models.CharField(max_length=20, choices=Kind)
    summary = models.TextField()
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.summary


class EmailChange(models.Model):
    """A verified address that was replaced. For a week, its owner can undo that."""

    user = models.ForeignKey(User, models.CASCADE, related_name="email_changes")
    old_address = models.EmailField()
    nonce = models.UUIDField(default=uuid.uuid4, unique=True, help_text="Names it in the link.")
    is_confirmed = models.BooleanField(
        help_text="By the password. Until then, resets go to the old address."
    )
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.user} left {self.old_address}"


class SignUpCode(models.Model):
    """An invitation to a server where sign-up needs one. Only its hash is kept."""

    digest = models.CharField(primary_key=True, max_length=64)
    uses_left = models.PositiveIntegerField()
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.digest


class Token(models.Model):
    """A bearer token. Only its hash is kept."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    scopes = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name or str(self.id)
