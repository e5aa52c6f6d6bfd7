import unicodedata

# Letters and symbols by category, which are drawn as blanks: Hangul's fillers, the empty braille
# cell, and music's null notehead.
_BLANKS = set("\u115f\u1160\u3164\uffa0\u2800\U0001d159")
_INVISIBLE_CATEGORIES = {"Cc", "Cf", "Mn", "Me", "Zs", "Zl", "Zp"}
# Reserved for invisible characters. Other unassigned ones may be letters newer than this Python.
_RESERVED = (range(0x2065, 0x2066), range(0xFFF0, 0xFFF9), range(0xE0000, 0xE1000))


def is_blank(name: str) -> bool:
    """Whether it shows nothing. Joiners and marks beside a letter are part of many real names."""
    return all(
        character in _BLANKS
        or unicodedata.category(character) in _INVISIBLE_CATEGORIES
        or any(ord(character) in each for each in _RESERVED)
        for character in name
    )
