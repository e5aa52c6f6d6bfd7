"""Signing in to other people's apps: OAuth 2, with the authorization code flow and PKCE."""
