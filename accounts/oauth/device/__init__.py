"""The device flow (RFC 8628): an app shows a code, and its user allows it in any browser."""
