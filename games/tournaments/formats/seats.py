"""Who is due the first seat in a Swiss, by the rules for colours in chess."""

from collections.abc import Sequence

MILD, STRONG, ABSOLUTE = 1, 2, 3


def claim_of(seats: Sequence[int]) -> int:
    """How strongly a player with these `Record.seats` is due the first. Negative for the second."""
    if not seats:
        return 0
    balance = sum(seats)
    if abs(balance) > 1:
        return -ABSOLUTE if balance > 0 else ABSOLUTE
    if len(seats) > 1 and seats[-1] == seats[-2]:
        return -ABSOLUTE * seats[-1]
    return -STRONG * balance if balance else -MILD * seats[-1]


def higher_goes_first(higher: Sequence[int], lower: Sequence[int], *, lot: bool) -> bool:
    """Given the seats so far of the higher-placed player and of the lower."""
    claim, rival_claim = claim_of(higher), claim_of(lower)
    if claim != rival_claim:
        return claim > rival_claim
    if sum(higher) != sum(lower):
        return sum(higher) < sum(lower)
    for seat, rival_seat in zip(reversed(higher), reversed(lower), strict=False):
        if seat != rival_seat:
            return seat < rival_seat
    return claim > 0 if claim else lot
