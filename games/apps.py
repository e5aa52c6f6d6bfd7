from importlib import import_module

from django.apps import AppConfig

# Importing one registers its receivers, hooks or tasks. The match's own come first: a deleted
# account resigns, which writes notices, before the features delete its rows.
_REGISTERING = (
    "games.receivers",
    "games.tasks",
    "games.lessons.receivers",
    "games.lobby.receivers",
    "games.messages.receivers",
    "games.notifications.receivers",
    "games.notifications.tasks",
    "games.orders.receivers",
    "games.orders.tasks",
    "games.own_decks.receivers",
    "games.ratings.receivers",
    "games.ratings.tasks",
    "games.reports.receivers",
    "games.social.receivers",
    "games.tournaments.receivers",
    "games.tournaments.tasks",
)


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        for module in _REGISTERING:
            import_module(module)
