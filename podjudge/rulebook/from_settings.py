"""The rules that a format's settings spell out, in sentences."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from podjudge.decks import card_limits, signature_spells
from podjudge.decks.card_lists import listed_bans
from podjudge.decks.findings import sentences
from podjudge.decks.rules import DeckRules
from podjudge.rulebook import triggers_and_points, ways_to_play
from podjudge.spec.format_file import TableSpec
from podjudge.words import listed, plural


@dataclass(frozen=True)
class Subject:
    """The recipe for one article that is written from a format's settings."""

    anchor: str
    title: str
    settings: tuple[str, ...]
    """The keys of [table] and [deck] that the article depends on."""
    asked: tuple[str, ...]
    """Phrasings, for a format that inherits none. Without them, it only replaces an inherited article."""
    paragraphs: Callable[[Any], Iterator[str]]
    """A function from the format's deck rules to the article's paragraphs."""
    is_whole: bool = False
    """True if the paragraphs also cover the checks that a base format makes in code."""
    also_asked: Callable[[TableSpec], Iterable[str]] = lambda table: ()
    """A function from the table's settings to phrasings that no base has, such as a role's name."""

    def text(self, rules: DeckRules) -> str:
        rest = "" if self.is_whole else _own_checks(rules, self.anchor)
        return "\n\n".join(filter(None, [*self.paragraphs(rules), rest]))


def seats(rules: DeckRules) -> Iterator[str]:
    table = rules.spec.table
    teams = f", in teams of {table.team_size}" if table.team_size > 1 else ""
    yield f"A game is for {'exactly ' if len(table.sizes) == 1 else ''}{table.players}{teams}."


def life(rules: DeckRules) -> Iterator[str]:
    table = rules.spec.table
    if table.life_is_divided:
        yield f"For your starting life total, divide {table.life} by the number of players, and round up."
    elif table.shared_life:
        yield f"Each team starts with a life total of {table.life}, which its players share."
    else:
        yield f"Each player starts with a life total of {table.life}."
    for role in table.roles if table.win == "roles" else ():
        if role.life:
            yield f"The {role.name} starts with {role.life} instead."


def commander_damage(rules: DeckRules) -> Iterator[str]:
    lethal, title = rules.spec.table.commander_damage, rules.limits.commander_title
    if lethal:
        yield f"You lose the game once a single {title} has dealt you {lethal} or more combat damage."
    else:
        yield f"There is no commander damage. Damage from a {title} only lowers your life."


def poison(rules: DeckRules) -> Iterator[str]:
    if lethal := rules.spec.table.poison:
        who = "team" if rules.spec.table.shared_life else "player"
        yield f"A {who} with {lethal} or more poison counters loses the game."
    else:
        yield "Poison counters do not make a player lose the game, however many there are."


def scoring(rules: DeckRules) -> Iterator[str]:
    if points := rules.spec.table.points:
        yield f"A win scores {plural(points.win, 'point')}, a draw {points.draw} and a loss {points.loss}."


def deck(rules: DeckRules) -> Iterator[str]:
    limits = rules.limits
    size = f"A deck is {'at least' if limits.size_is_minimum else 'exactly'} {plural(limits.size, 'card')}"
    if limits.commanders:
        title = limits.commander_title
        counted = f"{title} and the signature spell" if limits.signature_spell else title
        yield f"{size}, counting the {counted}, and keeps to the {title}'s colours. {_copies(rules)}"
    else:
        yield f"{size}. {_copies(rules)}"


def singleton(rules: DeckRules) -> Iterator[str]:
    if rules.limits.cards_may_allow_more:
        yield f"{_copies(rules)} A card whose own text allows more, such as Relentless Rats, may have more."
    else:
        yield f"{_copies(rules)} That holds even for a card that allows more, such as Relentless Rats."


def commander(rules: DeckRules) -> Iterator[str]:
    yield rules.commander_law if rules.limits.commanders else "A deck has no commander."


def partners(rules: DeckRules) -> Iterator[str]:
    title = rules.limits.commander_title
    if rules.limits.commanders == 2:
        yield f"A deck may have two {title}s if their partner abilities match, or one chooses a Background."
    elif rules.limits.commanders:
        yield f"A deck has exactly one {title}. Partners and Backgrounds cannot lead together."
    else:
        yield "A deck has no commander, and so no partners."


def casting_partners(rules: DeckRules) -> Iterator[str]:
    title = rules.limits.commander_title
    if rules.spec.table.cast_both_partners:
        yield f"With two {title}s, you may cast both from the command zone."
    else:
        yield (
            f"With two {title}s, you may cast only one of them from the command zone in a game: whichever "
            "you cast from there first. The other can still be cast from your hand or from elsewhere."
        )


def signature_spell(rules: DeckRules) -> Iterator[str]:
    if not rules.limits.signature_spell:
        yield "A deck has no signature spell."
        return
    yield f"{signature_spells.LAW} It starts in the command zone, and counts toward the size of the deck."
    yield (
        "You may cast it only while you control that commander on the battlefield. It has a tax of its own: "
        "2 more for each earlier time that you cast it. When it resolves, is countered or would go anywhere "
        "else, it returns to the command zone."
    )


def companion(rules: DeckRules) -> Iterator[str]:
    if rules.limits.companions:
        yield "You may have one companion outside your deck, if the whole deck meets its condition."
    else:
        yield "There are no companions. A card that has Companion is an ordinary card."


def pool(rules: DeckRules) -> Iterator[str]:
    yield sentences([f"A card must be legal in {rules.pool.name}.", *card_limits.laws(rules.limits)])
    if rules.limits.commanders and (rarity := rules.limits.commander_rarity):
        yield f"The {rules.limits.commander_title} has a rarity of its own: it needs a printing at {rarity}."


def bans(rules: DeckRules) -> Iterator[str]:
    limits, named = rules.limits, listed_bans(rules.spec)
    yield sentences(
        [
            _cards("Banned", (name for name, banned in named.items() if banned)),
            f"The bans of {rules.pool.name} apply, and /card has the latest word on any card.",
        ]
    )
    yield _cards("Not banned here, all the same", (name for name, banned in named.items() if not banned))
    yield _cards(f"Banned only as a {limits.commander_title}", limits.banned_as_commander)
    if rules.pool.restricted == "not as commander":
        yield f"{rules.pool.name} also bans some cards only as a commander. They may be in the deck."
    if limits.companions:
        yield _cards("Banned only as a companion", limits.banned_as_companion)


def watch_list(rules: DeckRules) -> Iterator[str]:
    yield _cards("Legal, but being watched", rules.limits.watch_list) or "No card is on the watch list."


def points_list(rules: DeckRules) -> Iterator[str]:
    limits = rules.limits
    if not limits.points:
        yield "No card costs points."
        return
    yield f"A deck may spend {plural(limits.max_points or 0, 'point')} on these cards. Every copy counts."
    for cost in sorted(set(limits.points.values()), reverse=True):
        yield _cards(plural(cost, "point"), (name for name, each in limits.points.items() if each == cost))


def _copies(rules: DeckRules) -> str:
    copies = rules.limits.copies
    most = "only one copy" if copies == 1 else f"up to {copies} copies"
    return f"A deck may hold {most} of each card other than basic lands."


def _cards(heading: str, names: Iterable[str]) -> str:
    names = sorted(names)
    return f"{heading}: {listed(names)}." if names else ""


def _own_checks(rules: DeckRules, anchor: str) -> str:
    """A pointer to the base's article, if the base has limits in code that no setting shows."""
    base = rules.spec.parent
    if anchor not in ("pool", "bans") or type(rules) is DeckRules or base is None:
        return ""
    # A passage that the base only inherits tells of none, and has the very figures that are replaced here.
    own = f"{base.key}.{anchor}"
    return f"The other limits of {base.name} hold too: see /rule {own}" if base.cite(anchor) == own else ""


ASKED_ABOUT = {
    "max_rarity": (
        "rarity limit",
        "are rares allowed",
        "can i play uncommons",
        "are mythics allowed",
        "is it commons only",
    ),
    "max_mana_value": (
        "highest mana value",
        "max cmc",
        "mana cost limit",
        "can i play 4 drops or expensive spells",
    ),
    "printed_until": ("what is the cutoff date", "can i play new cards", "what is the last legal set"),
    "commander_rarity": ("what rarity is my commander", "can my commander be a rare"),
    "banned_as_commander": ("which commanders are banned", "banned as commander"),
}
"""Questions that arise only where a format has the setting, so that no base has paraphrases for them."""

SUBJECTS = (
    Subject(
        "seats", "Number of players", ("min_seats", "max_seats", "team_size"), ("how many players",), seats
    ),
    Subject(
        "life",
        "Starting life",
        ("life", "life_is_divided", "shared_life", "roles"),
        ("starting life total", "how much life do we start with", "what do we start at"),
        life,
    ),
    Subject(
        "commander-damage",
        "Commander damage",
        ("commander_damage",),
        ("how much commander damage kills",),
        commander_damage,
    ),
    Subject("poison", "Poison", ("poison", "shared_life"), ("how much poison kills", "infect"), poison),
    Subject(
        "winning",
        "Winning and losing",
        ("win", "win_when_out", "team_size", "shared_life"),
        ("how do i win", "when does the game end", "win condition", "how do you lose"),
        ways_to_play.winning,
        also_asked=lambda table: (
            "can a dead player win",
            "do i still win if i am out",
            "can two players win",
        ),
    ),
    Subject(
        "teams",
        "Teams",
        ("team_size", "shared_life", "shared_turns"),
        (
            "how do teams work",
            "do we share life",
            "do teammates take turns together",
            "how are teams picked",
            "can i block for my teammate",
            "can i use my teammate's mana",
        ),
        ways_to_play.teams,
    ),
    Subject(
        "target",
        "Whom you must eliminate",
        ("win",),
        ("who is my target", "who do i have to kill", "who are my enemies"),
        ways_to_play.targets,
    ),
    Subject(
        "opponents",
        "Who counts as an opponent",
        ("win", "team_size", "neighbors_are_allies"),
        ("who are my opponents", "who does each opponent hit", "who can i attack", "is my ally an opponent"),
        ways_to_play.opponents,
    ),
    Subject(
        "roles",
        "Roles",
        ("win", "roles", "show_role_when_out"),
        ("what are the roles", "how do i see my role", "can i reveal my role", "is a role shown on death"),
        ways_to_play.roles,
        also_asked=lambda table: (f"what does the {role.name} do" for role in table.roles),
    ),
    Subject(
        "start",
        "The first turn",
        ("shared_turns", "roles"),
        ("who goes first", "do we draw on the first turn"),
        ways_to_play.first_turn,
    ),
    Subject("leaving", "When a player leaves the game", ("win", "shared_life"), (), ways_to_play.leaving),
    Subject(
        "simultaneous",
        "Several players eliminated at once",
        ("win",),
        ("two players die at the same time",),
        ways_to_play.simultaneous,
    ),
    Subject(
        "scoring",
        "Points for a win, draw and loss",
        ("points", "win"),
        ("how many points for a win", "what is a draw worth", "how does scoring work", "league points"),
        scoring,
    ),
    Subject(
        "triggers",
        "What happens each turn",
        ("triggers",),
        ("what happens in my upkeep", "what happens at my end step", "why did i lose life", "turn triggers"),
        triggers_and_points.triggers,
    ),
    Subject(
        "repeat-spells",
        "The limit on repeating a spell",
        ("repetitions",),
        ("how many times can i cast the same spell", "are infinite combos allowed", "how do loops work"),
        triggers_and_points.repetitions,
    ),
    Subject(
        "repeat-abilities",
        "The limit on repeating an ability",
        ("repetitions",),
        ("how many times can i activate an ability", "limit on triggers", "do mana abilities count"),
        triggers_and_points.repeated_abilities,
    ),
    Subject(
        "same-card",
        "What counts as the same card",
        ("repetitions",),
        ("does blinking reset the count", "do two copies of a card share the limit"),
        triggers_and_points.same_card,
    ),
    Subject(
        "repeat-reset",
        "When the counts reset",
        ("repetitions",),
        ("when does the count reset", "do extra turns reset the limit"),
        triggers_and_points.repeat_reset,
    ),
    Subject("why-repeats", "Why the limit", ("repetitions",), (), triggers_and_points.nothing),
    Subject(
        "achievements",
        "Achievements",
        ("achievements",),
        ("how do i claim an achievement", "how do i earn bonus points", "list of achievements", "penalties"),
        triggers_and_points.achievements,
    ),
    Subject(
        "deck",
        "Deck size",
        ("size", "size_is_minimum", "commanders", "signature_spell", "copies"),
        ("how many cards in a deck", "deck building rules"),
        deck,
    ),
    Subject(
        "singleton",
        "Copies of a card",
        ("copies", "cards_may_allow_more"),
        ("can i run duplicates", "how many copies of a card", "is it singleton"),
        singleton,
    ),
    Subject(
        "commander",
        "Choosing a commander",
        ("commanders", "commander_legendary", "commander_types", "commander_rarity"),
        ("who can be my commander", "does my commander have to be legendary"),
        commander,
    ),
    Subject("partners", "Partners and Backgrounds", ("commanders",), (), partners),
    Subject(
        "casting-partners",
        "Casting both partners",
        ("cast_both_partners",),
        ("can i cast both partners", "can i play both commanders", "casting my second commander"),
        casting_partners,
    ),
    Subject(
        signature_spells.ANCHOR,
        "The signature spell",
        ("signature_spell",),
        (
            "when can i cast my signature spell",
            "is the signature spell taxed",
            "what can be my signature spell",
            "where does my signature spell go",
        ),
        signature_spell,
    ),
    Subject("companion", "Companions", ("companions",), ("can i have a companion",), companion),
    Subject(
        "pool",
        "The card pool",
        ("pool", "sets", "max_rarity", "max_mana_value", "printed_until"),
        ("which sets are legal", "which cards can i play"),
        pool,
    ),
    Subject(
        "bans",
        "The ban list",
        ("pool", "banned", "unbanned", "banned_as_commander", "banned_as_companion"),
        ("what is banned", "which cards are not allowed"),
        bans,
    ),
    Subject("watch-list", "The watch list", ("watch_list",), ("which cards might be banned",), watch_list),
    Subject(
        "points-list",
        "The points list",
        ("card_points", "max_points"),
        ("how many points can i spend", "which cards cost points", "points budget", "pointed cards"),
        points_list,
    ),
)
