from tests.games.rules.cuttle.game import Game, in_every_ruleset


@in_every_ruleset
def test_one_queen_is_the_only_target_on_her_side(ruleset):
    game = Game(
        """
        0> hand 2C 9C
        1  points 7H+JC | royals 8C QD KH
        """,
        ruleset,
    )
    assert game.legal("oneoff") == {"oneoff 2C QD", "oneoff 9C QD"}


@in_every_ruleset
def test_two_queens_leave_no_target(ruleset):
    game = Game(
        """
        0> hand 2C 9C
        1  points 7H+JC | royals QD QS KH
        """,
        ruleset,
    )
    assert game.legal("oneoff") == set()


def test_a_queen_stops_the_rivals_jacks_and_not_her_own_sides():
    game = Game("""
        0> hand JC | points 3C
        1  hand JD | points 7H | royals QD
    """)
    assert game.legal("jack") == set()
    assert game.play("draw").legal("jack") == {"jack JD 3C"}


def test_queens_do_nothing_against_other_one_offs_or_a_scuttle():
    game = Game("""
        0> hand AC 3C 4C 5C 6C 7C
        1  hand KH | points 6H | royals QD QS
        scrap TD
    """)
    assert game.legal("oneoff") == {f"oneoff {rank}C" for rank in "A34567"}
    assert game.legal("scuttle") == {"scuttle 7C 6H"}


@in_every_ruleset
def test_a_queen_protects_her_players_one_off_from_counters(ruleset):
    game = Game(
        """
        0> hand AC | royals QD
        1  hand 2H
        """,
        ruleset,
    ).play("oneoff AC")
    assert game.legal() == {"resolve"}


@in_every_ruleset
def test_a_queen_protects_her_players_counter(ruleset):
    game = Game(
        """
        0> hand AC 2C
        1  hand 2H | royals QD
        """,
        ruleset,
    ).play("oneoff AC", "counter 2H")
    assert game.legal() == {"resolve"}


@in_every_ruleset
def test_with_the_house_option_off_queens_never_prevent_a_counter(ruleset):
    game = Game(
        """
        0> hand AC 2C | royals QC
        1  hand 2H | royals QD
        """,
        ruleset,
        queen_blocks_counters=False,
    )
    assert game.play("oneoff AC").legal() == {"counter 2H", "resolve"}
    assert game.play("counter 2H").legal() == {"counter 2C", "resolve"}


def test_with_the_house_option_off_a_queen_still_guards_the_table():
    game = Game(
        """
        0> hand 2C 9C JC
        1  points TH | royals QD KH
        """,
        queen_blocks_counters=False,
    )
    assert game.legal("oneoff") == {"oneoff 2C QD", "oneoff 9C QD"}
    assert game.legal("jack") == set()
