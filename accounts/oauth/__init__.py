"""Signing in to other people's apps: OAuth 2's authorization code flow, and its device flow."""
