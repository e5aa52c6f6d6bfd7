"""What other people's apps need: OAuth, and CORS."""

LOGIN_URL = "/oauth/sign-in"
LOGIN_REDIRECT_URL = "/"

# The default. A migration that refers to an app looks for it here.
OAUTH2_PROVIDER_APPLICATION_MODEL = "oauth2_provider.Application"
OAUTH2_PROVIDER = {
    # Not `account`: with it, an app could make itself a token that outlives its grant.
    "SCOPES": {
        "read": "read: see your matches, but not your hand in a live one",
        "play": "play: see your hands, start matches, and move or resign for you",
    },
    "DEFAULT_SCOPES": ["read"],
    "OAUTH2_VALIDATOR_CLASS": "accounts.oauth.validator.Validator",
    "ACCESS_TOKEN_GENERATOR": "accounts.oauth.services.new_token",
    "REFRESH_TOKEN_GENERATOR": "accounts.oauth.services.new_token",
    "ACCESS_TOKEN_EXPIRE_SECONDS": 3600,
    "REFRESH_TOKEN_EXPIRE_SECONDS": 180 * 24 * 3600,
    "REFRESH_TOKEN_REUSE_PROTECTION": True,
    # Short transactions, with room for moves between them.
    "CLEAR_EXPIRED_TOKENS_BATCH_SIZE": 100,
    "CLEAR_EXPIRED_TOKENS_BATCH_INTERVAL": 0.05,
    "ALLOW_LOCALHOST_LOOPBACK": True,
    "OAUTH2_GRANT_TYPES_SUPPORTED": [
        "authorization_code",
        "refresh_token",
        "urn:ietf:params:oauth:grant-type:device_code",
    ],
    # The default looks a device code up in the clear. Our validator does its work.
    "OAUTH_PRE_TOKEN_VALIDATION": [],
    "OAUTH2_TOKEN_ENDPOINT_AUTH_METHODS_SUPPORTED": [
        "none",
        "client_secret_basic",
        "client_secret_post",
    ],
    **{
        f"COMPLIANT_BCP_RFC9700_{rule}": True
        for rule in (
            *("IMPLICIT_GRANT", "PASSWORD_GRANT", "PKCE_METHOD", "PKCE_REQUIRED", "REFRESH_TOKEN"),
            *("ACCESS_TOKEN_TRANSPORT", "AUTHZ_RESPONSE_ISS", "TOKEN_STORAGE"),
        )
    },
}

# Any origin may call, since nothing here trusts a cookie.
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/(api/|oauth/(token|revoke|device_authorization)$|\.well-known/)"
CORS_ALLOW_HEADERS = ["authorization", "content-type", "idempotency-key", "if-none-match"]
CORS_EXPOSE_HEADERS = ["ETag", "Retry-After", "Location", "X-Request-ID"]
