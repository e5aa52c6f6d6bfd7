from accounts.models import User
from accounts.services.users import lock_user
from games.models import Player


def lock_player(user: User) -> Player:
    lock_user(user)
    return Player.objects.get_or_create(user=user)[0]
