from django.urls import path

from games.own_decks import api, vocabulary_api

urlpatterns = [
    path("decks", api.OwnDecksView.as_view()),
    path("decks/check", api.DeckCheckView.as_view()),
    path("decks/<uuid:own_deck_id>", api.OwnDeckView.as_view()),
    path("rulesets/scuttle/vocabulary", vocabulary_api.VocabularyView.as_view()),
]
