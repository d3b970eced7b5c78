"""Clauses whose sense depends on the rest of the line, with the real cards."""

import pytest

from harness.table_talk import outcome, reader_at
from tests.support.cards import full_cache, full_cards  # noqa: F401

KRENKO, RITH = "Krenko, Mob Boss", "Rith, the Awakener"
COMMANDER = {
    "format": "commander",
    "active": "Ana",
    "seats": [
        {"name": "Ana", "life": 40, "commanders": [{"card": RITH, "casts": 1}], "counters": {"energy": 6}},
        {"name": "Ben", "life": 40, "commanders": [{"card": KRENKO, "casts": 1}]},
        {"name": "Cy", "life": 40},
    ],
}
SPARKS = {
    "format": "sparks",
    "active": "Ana",
    "seats": [
        {"name": "Ana", "life": 40, "emblem": "dark", "permanents": [{"card": "Wood Elves", "counters": 2}]},
        {"name": "Ben", "life": 40, "emblem": "dark", "permanents": [{"card": "Serra Angel", "counters": 2}]},
        {"name": "Cy", "life": 40},
    ],
}
PASS, UNDO = {"end_turn": True}, {"undo": True}
CAST = {"cast": RITH, "seat": "Ana"}
ELVES, ANGEL = {"leaves": "Wood Elves", "seat": "Ana"}, {"leaves": "Serra Angel", "seat": "Ben"}


def life(seat, amount):
    return {"life": seat, "by": amount}


def from_rith(amount):
    return {"commander_damage": RITH, "from": "Ana", "to": "Ben", "amount": amount}


@pytest.mark.parametrize(
    ("table", "speaker", "line", "effects"),
    [
        (COMMANDER, "Ana", "not attacking with rith", []),
        (COMMANDER, "Ana", "cast rith and hit ben for six with him", [CAST, from_rith(6)]),
        (COMMANDER, "Ana", "rith with armadillo cloak hits ben for eight", [from_rith(8)]),
        (COMMANDER, "Ana", "rith is unblocked, ben takes six", [from_rith(6)]),
        (COMMANDER, "Ben", "rith for 6, I'm at 34", [from_rith(6)]),
        (COMMANDER, "Ben", "that's 6 from rith, I'm at 34", [from_rith(6)]),
        (COMMANDER, "Ben", "that's 9 off my total", [life("Ben", -9)]),
        (COMMANDER, "Ben", "rith from the command zone", [CAST]),
        (COMMANDER, "Ben", "I take six from rith, plus two from the tokens", [from_rith(6), life("Ben", -2)]),
        (COMMANDER, "Cy", "ana hits me for 3 and gains 3", [life("Cy", -3), life("Ana", 3)]),
        (COMMANDER, "Ana", "bolt ben and swing at him for four", [life("Ben", -7)]),
        (COMMANDER, "Ana", "I swords ben's goblin, so he gains two", [life("Ben", 2)]),
        (COMMANDER, "Ana", "I gain four and lose one, up three", [life("Ana", 3)]),
        (COMMANDER, "Ana", "make that 28 life for me", [{"life": "Ana", "to": 28}]),
        (COMMANDER, "Ana", "pay 4 for sylvan library", [life("Ana", -4)]),
        (COMMANDER, "Ana", "pay two mana and one energy", [{"counter": "energy", "seat": "Ana", "by": -1}]),
        (
            COMMANDER,
            "Ana",
            "I pay two energy, down to four",
            [{"counter": "energy", "seat": "Ana", "by": -2}],
        ),
        (COMMANDER, "Ana", "ben takes 2, and that's the end of my turn", [life("Ben", -2), PASS]),
        (COMMANDER, "Ana", "end of turn, I lose one", [life("Ana", -1)]),
        (COMMANDER, "Ana", "hit ben for 4, sorry everyone", [life("Ben", -4)]),
        (COMMANDER, "Ana", "you taking the four ben", []),
        (COMMANDER, "Cy", "you swing at me for four, ana", [life("Cy", -4)]),
        (COMMANDER, "Ana", "that was meant for cy, undo", [UNDO]),
        (COMMANDER, "Ana", "no need to undo", []),
        (COMMANDER, "Ana", "I was going to undo", []),
        (SPARKS, "Ana", "murder the angel before it gets to me", [ANGEL]),
        (SPARKS, "Ana", "I'll path the angel, go and get your land", [ANGEL]),
        (SPARKS, "Ana", "my elves are blocked by the angel and die", [ELVES]),
        (SPARKS, "Ana", "ben's angel blocks the elves and they kill each other", [ELVES, ANGEL]),
        (
            SPARKS,
            "Ana",
            "sol ring, leaving up two for momentary blink",
            [{"enters": "Sol Ring", "seat": "Ana"}],
        ),
    ],
)
def test_the_line_is_right_at_once(full_cards, table, speaker, line, effects):  # noqa: F811
    reader = reader_at(table, speaker, full_cards)
    assert outcome(reader, reader.read(line), effects) == "right"


def test_a_sacrifice_to_a_card_is_not_two_activations(full_cards):  # noqa: F811
    reader = reader_at(COMMANDER | {"format": "revolution"}, "Ana", full_cards)
    line, once = (
        "sac a goblin to viscera seer activation",
        {"repeat": "Viscera Seer", "kind": "ability", "by": 1},
    )
    assert outcome(reader, reader.read(line), [once | {"seat": "Ana"}]) in ("right", "asked")


@pytest.mark.parametrize(
    ("table", "speaker", "line"),
    [
        (COMMANDER, "Ana", "the dragon hits ben for six"),
        (COMMANDER, "Ana", "cast rith, give him the greaves and swing at ben for six"),
        (COMMANDER, "Ana", "rith with the cloak, eight to ben"),
        (COMMANDER, "Ana", "ten at ben six from rith four from the angel"),
        (COMMANDER, "Ana", "pay three for rith's trigger"),
        (COMMANDER, "Ben", "rith for 6, I'm at 30"),
        (COMMANDER, "Ben", "krenko will hit you for three, ana"),
        (COMMANDER, "Ana", "I pay two energy, down to three"),
        (COMMANDER, "Ana", "I forgot to gain five so I'm gaining five"),
        (COMMANDER, "Ana", "gain one three times"),
        (COMMANDER, "Ana", "I lose one drake"),
        (COMMANDER, "Ana", "fact or fiction, I take the three"),
        (COMMANDER, "Ana", "on ben's turn I'll gain three"),
        (COMMANDER, "Ana", "ben takes 3 or 4"),
        (COMMANDER, "Ana", "I gain 3 before ben takes the monarchy"),
        (COMMANDER, "Ana", "I take it back, you're not the threat"),
        (COMMANDER, "Ana", "I have 3 left"),
        (COMMANDER, "Ana", "3 to ben, then replay dish"),
        (COMMANDER, "Ana", "foundry untapped 38 rith go"),
        (COMMANDER, "Ana", "the flapper hits ben for six"),
        (COMMANDER, "Ben", "I've taken fifteen from that angel"),
        (COMMANDER, "Cy", "hit ben for four, he's the threat"),
        (COMMANDER, "Cy", "with ten elves you each lose ten"),
        (SPARKS, "Ana", "my elves attack, the angel blocks, my fish dies and I gain two"),
        (SPARKS, "Ana", "I take the angel with my agent of treachery"),
        (SPARKS, "Ana", "clamp the elves"),
        (SPARKS, "Ana", "copy air elemental with a token"),
        (SPARKS, "Ana", "the angel is on the battlefield"),
        (SPARKS, "Ana", "I discard bolas"),
        (SPARKS, "Ana", "brainstorm putting back sol ring and hornet queen"),
        (SPARKS, "Ana", "shivan dragon got milled"),
        (SPARKS, "Ana", "13 lightning greaves"),
        (SPARKS, "Ana", "I have fiend hunter for the angel"),
        (SPARKS, "Ana", "I'll fling my elves at ben for two"),
        (SPARKS, "Ben", "all my creatures die, serra angel"),
    ],
)
def test_the_line_makes_no_move_unasked(full_cards, table, speaker, line):  # noqa: F811
    assert reader_at(table, speaker, full_cards).read(line).move is None
