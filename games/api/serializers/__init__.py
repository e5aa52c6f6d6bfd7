"""Requests are validated with these. Responses only use them for the schema: see `presenters`."""
