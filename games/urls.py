from django.urls import include, path

# The match's routes come first, so that a move is resolved soonest.
urlpatterns = [
    path("", include(f"games.{package}.urls"))
    for package in (
        "api",
        "exports",
        "inbox",
        "lessons",
        "lobby",
        "messages",
        "notifications",
        "orders",
        "own_decks",
        "ratings",
        "reports",
        "social",
        "tournaments",
    )
]
