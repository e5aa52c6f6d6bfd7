"""Scuttle! for a player who can't yet read, and the table for cancels and further actions."""

from playwright.sync_api import expect

from games.rules.scuttle.card_texts import text_of
from games.rules.scuttle.cards import EVERY, Ability
from games.rules.scuttle.vocabulary import PICTURES, VERBS, WHAT
from tests.browser.table import (
    card,
    cards_of,
    click,
    faults_at,
    seated,
    serious_faults,
    shows,
    tap_card,
)
from tests.support.clients import ok

VOICES = """
window.said = [];
const voices = [
  {name: "remote", lang: "en-US", localService: false, default: true},
  {name: "foreign", lang: "de-DE", localService: true, default: false},
  {name: "local", lang: "en-GB", localService: true, default: false},
];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: {
  getVoices: () => voices,
  speak: ({text, voice}) => said.push(`${voice.name}: ${text}`),
  cancel() {},
}});
"""
MARKUP = "<img src=x onerror=boom()>"
OUTSIZE_DECK = f"""
name = "{MARKUP}"

[[cards]]
key = "big"
name = "{(MARKUP + "W" * 60)[:60]}"
count = 24
doubloons = 99
text = "{(MARKUP + " harmless" * 40)[:300]}"
abilities = [
    {{ do = "draw", count = 10 }},
    {{ do = "destroy", what = "card", whose = "one opponent", count = "all" }},
    {{ do = "change value", whose = "opponents", by = -50 }},
    {{ do = "protect", what = "card" }},
    {{ do = "cancel" }},
]
"""


def high_seas(site, *hands, **terms):
    """Each hand is all of a seat's cards."""
    players = [site.anyone.guest(name=name) for name in ("Ada", "Bea", "Cy", "Di", "Ed")]
    first, *others = players = players[: len(hands)]
    dealt = " ".join(hands).split()
    deck = dealt + [each for each in cards_of(site, "scuttle", "high-seas") if each not in dealt]
    terms |= {"ruleset": "scuttle", "options": {"deck": "high-seas"}, "deck": deck}
    return players, first.start(*others, **terms)


def with_voices(page):
    page.add_init_script(VOICES)
    page.reload()
    return page


def hears(page, words):
    page.wait_for_function("(words) => said.at(-1) === `local: ${words}`", arg=words)


def every_ability():
    for do, verb in VERBS.items():
        amounts = [{}]
        if "count" in verb.details:
            amounts = [{"count": count} for count in (1, 10, *["all"] * verb.takes_all)]
        elif "by" in verb.details:
            amounts = [{"by": -50}, {"by": 4}]
        whats = [{"what": what} for what in WHAT] if "what" in verb.details else [{}]
        for whose in verb.whose:
            for what in whats:
                yield from ({"do": do, "whose": whose, **what, **amount} for amount in amounts)


def test_the_client_draws_the_whole_vocabulary_and_no_two_abilities_alike(visit, site):
    abilities = list(every_ability())
    found = visit(site).evaluate(
        """async (abilities) => {
            const load = (path) => import(`/static/web/${path}.js`);
            const { html, render } = await load("ui/preact");
            const { Sign, isLasting } = await load("table/signs");
            const { KEY, meaningOf } = await load("table/text");
            const { PICTURE_NAMES } = await load("table/pirate-cards");
            const signs = abilities.map((ability) => {
                const sheet = document.createElement("div");
                render(html`<${Sign} ability=${ability} />`, sheet);
                return sheet;
            });
            return {
                pictures: PICTURE_NAMES,
                key: Object.keys(KEY.does),
                different: new Set(signs.map((sign) => sign.innerHTML)).size,
                blanks: signs.filter((sign) => sign.querySelector("g:empty")).length,
                lasting: abilities.map(isLasting),
                meanings: abilities.map(meaningOf),
            };
        }""",
        abilities,
    )

    def in_the_servers_words(ability):
        fields = {"what": "", "count": 1, "by": 0, **ability}
        return text_of([Ability(**fields | ({"count": EVERY} if fields["count"] == "all" else {}))])

    assert found == {
        "pictures": list(PICTURES),
        "key": list(VERBS),
        "different": len(abilities),
        "blanks": 0,
        "lasting": [VERBS[each["do"]].lasting for each in abilities],
        "meanings": [in_the_servers_words(each) for each in abilities],
    }


def test_a_chain_of_cancels_and_further_actions_are_shown(visit, site):
    (ada, bea), match = high_seas(
        site,
        "full-sail-1 parley-1 dagger-1 dagger-2",
        "chest-1 parley-2 cannon-1 cannon-2",
    )
    page = seated(visit, site, ada, match, reduced_motion="reduce")
    ada.play(match, "ability full-sail-1")
    bea.play(match, "cancel parley-2")
    shows(page, ada.view(match))
    expect(page.locator(".link")).to_have_text(["You", "Bea"])
    expect(page.locator(".link:has(.glyph)")).to_have_text("You")
    expect(page.locator(".answered")).to_contain_text("Being played by Bea")

    tap_card(page, "parley-1")
    expect(page.get_by_role("button", name="Allow Parley")).to_be_visible()
    page.locator("[data-use=cancel]").click()
    bea.wait_until(match, lambda view: view["legal_moves"])
    bea.play(match, "allow")
    shows(page, ada.view(match))
    expect(page.locator("[data-seat='0'] .actions")).to_have_text("2 actions left")

    ada.play(match, "draw")
    ada.play(match, "draw")
    bea.play(match, "treasure chest-1")
    shows(page, ada.view(match))
    expect(page.locator(".actions")).to_have_count(0)
    expect(page.locator(".callout > *")).to_have_text(["Bea", "10"])
    assert serious_faults(page) == []
    click(page, "Allow Chest")
    expect(page.locator(".in-treasures")).to_contain_text("Chest")


def test_a_card_is_read_aloud_when_asked_and_unasked_only_with_the_switch(visit, site, duel):
    (ada, _), match = high_seas(
        site,
        "compass-1 chest-1 dagger-1 dagger-2",
        "chest-2 parley-2 cannon-1 cannon-2",
    )
    page = with_voices(seated(visit, site, ada, match, reduced_motion="reduce"))
    shows(page, match)
    tap_card(page, "compass-1")
    click(page, "Read aloud")
    assert page.evaluate("said") == ["local: Compass. Scores 4 doubloons. Draw 1, then go again."]

    click(page, "Rules")
    expect(page.get_by_text("Everyone near you will hear")).to_be_visible()
    page.get_by_label("Read cards and prompts aloud").check()
    page.reload()
    hears(page, match["prompt"])
    tap_card(page, "chest-1")
    hears(page, "Chest. Scores 10 doubloons.")

    ada, _, match = duel
    page = with_voices(seated(visit, site, ada, match, reduced_motion="reduce"))
    shows(page, match)
    tap_card(page, "3C")
    click(page, "Read aloud")
    assert page.evaluate("said")[0].startswith("local: 3 of clubs. Play for points: ")


def test_an_outsize_card_stays_text_and_in_reach_and_its_signs_tell_on_it(visit, site):
    ada = site.anyone.sign_up()
    deck = ok(ada.post("/decks", source=OUTSIZE_DECK), 201)
    bea = site.anyone.guest(name="Bea")
    match = ada.start(bea, ruleset="scuttle", options={"deck": deck["id"]})
    page = seated(visit, site, ada, match, reduced_motion="reduce")
    page.add_init_script("delete window.speechSynthesis")
    page.reload()
    shows(page, match)
    assert faults_at(page, match) == []
    expect(card(page, match["state"]["players"][0]["hand"][0]).locator("rect")).to_have_count(5)

    click(page, "Rules")
    expect(page.get_by_text("This browser has no voice")).to_be_visible()
    page.get_by_text("What the signs mean").click()
    expect(page.locator(".sign-key")).to_contain_text("Protect")
    click(page, "See the deck's cards")
    sheet = page.get_by_role("dialog", name=MARKUP)
    expect(sheet).to_contain_text("Destroy all of one opponent's cards in play.")
    assert (page.locator("img").count(), serious_faults(page)) == (0, [])
