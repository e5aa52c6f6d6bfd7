from accounts.models import User
from accounts.services.locking import lock_active_user, lock_user
from games.models import Player


def lock_player(user: User, *, even_suspended: bool = False) -> Player:
    if not (even_suspended and lock_user(user).is_suspended):
        lock_active_user(user)
    return Player.objects.get_or_create(user=user)[0]
