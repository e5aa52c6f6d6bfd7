import json


def encoding_of(start: bytes) -> str:
    """From a file's first four bytes. Our formats begin with an ASCII character, as JSON does."""
    return json.detect_encoding(start)
