from dataclasses import replace

import pytest

from podjudge.building import picture, summary
from podjudge.building.builder import build
from podjudge.building.order import Goal
from podjudge.building.swaps import candidates, swap
from podjudge.cards.catalogue import Catalogue
from podjudge.errors import Refusal
from tests.podjudge.building.kit import (
    BASICS,
    LEGAL,
    RELICS,
    ROWS,
    SLOTTED,
    SPARE,
    WALKER,
    built,
    fixed,
    listing,
    names,
    pool,
    sparks_with,
)
from tests.podjudge.decks.judging import FORMATS, judged, swapped
from tests.support.cards import catalogue_of, row
from tests.support.refusals import raises_refusal


def without(*gone):
    return "".join(line for line in LEGAL.splitlines(keepends=True) if line[2:-1] not in gone)


def test_a_legal_deck_as_a_collection_needs_nothing(snapshot):
    deck = built(LEGAL)

    assert (deck.to_get, deck.basics_to_get) == ([], {})
    assert summary.summary(deck) == snapshot
    assert sorted(deck.text.splitlines()) == sorted(LEGAL.splitlines())


def test_with_no_collection_the_deck_is_legal_and_has_its_lands():
    deck = built()

    assert judged(deck.text, "sparks", pool()).verdict == "legal"
    assert 35 <= len(deck.lands) <= 40
    assert not [each for each in judged(deck.text, "sparks", pool()).findings if each.code == "basic-art"]


def test_a_gold_card_goes_where_it_saves_a_purchase():
    gold = listing(["WU War Walker", "UB War Walker"])

    assert built(without("W War Walker", "U War Walker") + gold).to_get == []


def test_one_card_never_fills_two_gaps():
    deck = built(without("W War Walker", "U War Walker"), banned={"W War Walker", "U War Walker"})

    assert len(set(names(deck.to_get))) == 2
    assert sorted(map(summary.role, deck.to_get)) == ["blue WAR walker", "white WAR walker"]


@pytest.mark.parametrize(
    ("cheap", "dear"),
    [
        ([{"prices": {"usd": "0.20"}, "rarity": "mythic"}], [{"prices": {"usd": "0.90"}}]),
        ([{"rarity": "uncommon"}], [{"rarity": "mythic"}]),
        ([{"set": code} for code in ("one", "two", "six", "ten")], [{}]),
    ],
    ids=["price", "rarity", "printings"],
)
def test_among_equals_the_cheaper_is_bought(cheap, dear):
    others = [each for each in ROWS if "Planeswalker" not in each["type_line"] or each["name"] in SLOTTED]
    rivals = [
        row(name, "{W}", WALKER, **fields) for name, all in (("Zed", cheap), ("Abe", dear)) for fields in all
    ]
    cards = catalogue_of(*others, *rivals)

    for seed in range(4):
        assert names(built(without("W Walker"), cards=cards, seed=seed, banned={"W Walker"}).to_get) == [
            "Zed"
        ]


def test_the_seed_decides_and_the_order_of_the_list_does_not():
    everything = [each["name"] for each in ROWS]
    deck = built(listing(everything), seed=1)

    assert built(listing(reversed(everything)), seed=1).text == deck.text
    assert built(listing(everything), seed=2).text != deck.text


def test_cards_that_are_illegal_or_useless_are_left_out():
    deck = built(LEGAL + listing(["Winner", "Rare Land", "Signet", "Gate"]), banned={"W Bear a"})

    assert {"Winner", "Rare Land", "Signet", "W Bear a"}.isdisjoint(names(deck.picks))
    assert "Gate" in names(deck.picks)


def test_a_card_that_the_server_allows_can_be_kept():
    assert "Winner" in names(built(LEGAL, ["Winner"], allowed={"Winner"}).to_get)


def test_when_spells_run_out_lands_fill_the_deck_unless_more_are_wanted():
    deck = built(listing(SLOTTED))

    assert (deck.to_get, len(deck.lands)) == ([], 50)
    assert "it has 50 lands where 38 would play better" in " ".join(summary.notes(deck))

    sound = build(replace(deck.order, goal=Goal.ENOUGH_SPELLS))
    assert (len(sound.to_get), len(sound.lands)) == (10, 40)


def test_the_proxies_named_are_within_the_allowance_together():
    deck = built(without("W Walker", "W Legend", "G Legend") + "1 Relic a")
    text = deck.text
    for name in deck.could_be_proxies():
        text = swapped(text, f"1 {name}", f"1 {name} *PROXY*")

    assert len(deck.could_be_proxies()) >= 2
    assert judged(text, "sparks", pool()).verdict == "legal"


def test_no_more_of_a_players_proxies_are_used_than_are_allowed():
    deck = built(without("W Walker", "W Legend") + "1 W Walker *PROXY*\n1 W Legend *PROXY*")

    assert (deck.text.count("#proxy"), len(deck.to_get)) == (1, 1)


def test_basics_that_share_their_art_count_once():
    deck = built(swapped(LEGAL, "7 Forest", "9 Forest (TST) 1\n1 Forest (TWO) 1\n1 Forest (TST) 2"))
    forests = [line for line in deck.text.splitlines() if "Forest" in line]

    assert deck.basics_to_get["Forest"] == len(forests) - 2 >= 3
    assert len(set(forests)) == len(forests)
    assert "I could not count 9 of yours" in " ".join(summary.notes(deck))


def test_kept_cards_are_in_the_deck_and_bought_if_not_owned():
    deck = built(LEGAL, ["relic a; G Bear i", "Snow-Covered Forest"])

    assert {"Relic a", "G Bear i", "Snow-Covered Forest"} <= set(names(deck.picks))
    assert names(deck.to_get) == ["Relic a"]


@pytest.mark.parametrize(
    ("keep", "why"),
    [
        (["Winner"], "I cannot keep Winner. Winner says “You win the game.”"),
        (["Rare Land"], "has never been common or uncommon"),
        (["Zzyzx Road"], "no card has that name"),
        (["Relic"], "Did you mean"),
        ([each["name"] for each in RELICS], "26 of them fill no slot .* room for 25 .* Keep 1 fewer"),
    ],
)
def test_a_keep_that_cannot_be_honoured_says_why(keep, why):
    with pytest.raises(Refusal, match=why):
        built(LEGAL, keep)


@pytest.mark.parametrize(
    ("rules", "check"),
    [
        ("size = 80", lambda deck: len(deck.picks) == 80),
        ("size = 200", lambda deck: len(deck.picks) == 200),
        ("size = 60\ncards_per_color = 4", lambda deck: sum(bool(pick.slot) for pick in deck.picks) == 20),
        ("max_mana_value = 3", lambda deck: max(pick.card.turn for pick in deck.picks) == 3),
        ('banned = ["W Walker"]', lambda deck: len(deck.to_get) == 1),
        ('points = {"W Walker" = 2, "U Walker" = 2}\nmax_points = 3', lambda deck: len(deck.to_get) == 1),
    ],
)
def test_a_format_that_extends_sparks_is_built_by_its_own_rules(rules, check):
    assert check(built(LEGAL, rules=sparks_with(rules)))


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"rules": FORMATS["commander"].deck}, "I cannot build decks for Commander"),
        ({"rules": sparks_with("commanders = 1")}, "I cannot build decks for"),
        ({"rules": sparks_with("size = 60")}, "call for 75 cards in a deck of 60"),
        (
            {"banned": {each["name"] for each in ROWS if "G War Leg" in each["name"]}},
            "green legendary creature",
        ),
        ({"cards": Catalogue()}, "not downloaded yet"),
    ],
)
def test_what_cannot_be_built_gets_a_plain_message(options, why):
    with pytest.raises(Refusal, match=why):
        built(LEGAL, **options)


@pytest.mark.parametrize(
    ("changes", "cut", "added"),
    [
        (("1 W Bear g", "1 Winner"), ["Winner"], 1),
        (("1 W Bear g", "1 Zzyzx Road", "1 U Bear g", "1 U Bear h"), ["U Bear h", "Zzyzx Road"], 2),
        (("1 W Walker", "1 Winner"), ["Winner"], 1),
        (("1 W Walker", ""), [], 1),
        (("1 W Bear g", "1 W Bear g\n1 Rare Land"), ["Rare Land"], 0),
        (("7 Forest", "4 Forest\n3 Rare Land"), ["Rare Land"] * 3, 3),
        (("7 Forest", "6 Forest (TST) 1\n1 Forest (TST) 2"), ["Forest"] * 5, 5),
        (("7 Forest", "7 Forest (TST) 1", "1 W Bear g", "1 Winner"), ["Winner"], 1),
        (("1 W Bear g", "9 Rats", "1 G Walker", "", "7 Forest", "", "1 W Bear h", ""), None, 6),
        # Cutting the second proxy makes room for the missing walker, so one swap mends both.
        (
            (
                "1 W Bear g",
                "1 W Bear g *PROXY*",
                "1 W Legend",
                "1 W Legend *PROXY*",
                "1 G Walker",
                "1 Relic a",
            ),
            ["W Bear g"],
            1,
        ),
    ],
)
def test_a_deck_is_fixed_with_the_fewest_swaps(changes, cut, added):
    text = LEGAL
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        text = swapped(text, old, new)

    deck = fixed(text)

    assert len(deck.to_get) + deck.basics_to_get.total() == added
    assert cut is None or sorted(deck.to_cut.elements()) == cut


def test_a_fix_keeps_a_deck_above_a_size_that_is_only_a_minimum():
    deck = fixed(
        LEGAL + listing(["Relic a", "Relic b", "Winner"]), rules=sparks_with("size_is_minimum = true")
    )

    assert (len(deck.picks), summary.summary(deck)) == (102, "Take out 1 card.")


def test_a_swap_lists_every_candidate_with_the_owned_first():
    deck = built(LEGAL + "1 WG Walker", ["W Walker"], banned={"WB Walker"})
    place = names(deck.picks).index("W Walker")
    offered = list(candidates(deck, place))
    white_walkers = {each["name"] for each in ROWS if "W" in each["colors"] and "Walker" in each["name"]}
    in_deck = set(names(deck.picks))

    assert sorted(names(offered)) == sorted(white_walkers - in_deck - {"WB Walker"})
    assert [pick.source for pick in offered] == sorted((pick.source for pick in offered), reverse=True)
    assert names(candidates(deck, place, "wu war")) == ["WU War Walker"]

    after = swap(deck, place, "WU Walker")
    assert (names(after.to_get), [card.name for card in after.order.keep]) == (["WU Walker"], ["WU Walker"])
    with raises_refusal("cannot_swap"):
        swap(deck, place, "Relic a")
    with pytest.raises(Refusal, match="banned on this server"):
        swap(deck, place, "WB Walker")


def test_a_basic_that_the_format_requires_gives_way_only_to_its_own_type():
    deck = fixed(listing(SLOTTED + SPARE + [each["name"] for each in RELICS[:10]]))

    assert deck.basics_to_get == dict.fromkeys(BASICS.values(), 5)
    assert names(candidates(deck, names(deck.picks).index("Forest"))) == ["Snow-Covered Forest"]


@pytest.mark.parametrize("rules", ["", "cards_per_color = 4", "cards_per_color = 25\nsize = 200"])
def test_the_picture_is_drawn_for_any_quota(rules):
    assert picture.draw(built(rules=sparks_with(rules))).startswith(b"\x89PNG")


def test_a_replacement_is_shown_in_a_slot_only_if_that_slot_was_short():
    deck = fixed(swapped(swapped(LEGAL, "1 W Walker", "1 Winner"), "1 U Bear g", "1 Rare Land"))

    assert [summary.role(pick) for pick in deck.picks if pick.source == "bought" and pick.slot] == [
        "white walker"
    ]


def test_a_name_that_was_guessed_is_said_if_the_deck_depends_on_it():
    deck = built(swapped(LEGAL, "1 W War Walker", "1 W War Walker ENG"))

    assert "I read “W War Walker ENG” as W War Walker." in summary.notes(deck)


def test_a_weak_card_is_no_reason_to_send_for_a_basic_land():
    assert not built(swapped(LEGAL, "1 W Bear g", "1 Signet")).basics_to_get


def test_a_fix_that_leaves_few_lands_says_so():
    deck = fixed(listing(SLOTTED + SPARE + [each["name"] for each in RELICS[:10]]))

    assert "It has only 25 lands, where 38 would play better." in summary.notes(deck)


def test_a_size_that_is_only_a_minimum_grows_to_hold_what_the_format_requires():
    deck = built(LEGAL, rules=sparks_with("size = 60\nsize_is_minimum = true"))

    assert (deck.verdict, len(deck.picks)) == ("legal", 75)


def test_a_keep_past_the_points_budget_says_so():
    with pytest.raises(Refusal, match="costs 4 points, and a deck may spend 3"):
        built(LEGAL, ["Gate"], rules=sparks_with("max_points = 3\npoints = { Gate = 4 }"))
