from django.urls import path

from accounts.api import credentials, site, tokens, users
from accounts.oauth import api as oauth

urlpatterns = [
    path("site", site.SiteView.as_view()),
    path("accounts", users.AccountsView.as_view()),
    path("guests", users.GuestsView.as_view()),
    path("me", users.MeView.as_view()),
    path("me/claim", users.ClaimView.as_view()),
    path("me/bot", users.BotAccountView.as_view()),
    path("me/grants", oauth.GrantsView.as_view()),
    path("me/grants/<slug:client_id>", oauth.GrantView.as_view()),
    path("apps", oauth.AppsView.as_view()),
    path("apps/<slug:client_id>", oauth.AppView.as_view()),
    path("me/password", credentials.PasswordView.as_view()),
    path("password-resets", credentials.ResetRequestView.as_view()),
    path("password-resets/confirm", credentials.ResetView.as_view()),
    path("email-verifications", credentials.VerificationRequestView.as_view()),
    path("email-verifications/confirm", credentials.VerificationView.as_view()),
    path("email-changes/undo", credentials.UndoEmailChangeView.as_view()),
    path("tokens", tokens.TokensView.as_view()),
    path("tokens/current", tokens.CurrentTokenView.as_view()),
    path("tokens/<uuid:token_id>", tokens.TokenView.as_view()),
]
