"""A format, and the one way that it is made from its `format.toml`, in a folder or on its own."""

import importlib
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from podjudge.card_rulings.topics import Topics
from podjudge.cards.card import Card
from podjudge.decks.findings import Standing
from podjudge.decks.rules import DeckRules
from podjudge.decks.spec import DeckSpec
from podjudge.errors import Refusal
from podjudge.game.game import Game
from podjudge.live.question import LiveTopic
from podjudge.live.topics import LIVE_TOPICS, live_topics_at
from podjudge.rulebook.from_settings import SUBJECTS, Subject
from podjudge.rulebook.in_force import changes_of, gather
from podjudge.rulebook.setting_marks import Changes, restated, unmarked
from podjudge.spec.format_file import FormatFile, FormatSpec, Reminder, TableSpec
from podjudge.spec.house_rules import HouseRules
from podjudge.spec.mistakes import Mistake, naming_mistakes
from podjudge.spec.playable import playable
from podjudge.talk.phrases import Phrases

_Rules = TypeVar("_Rules")
_HOMES = {
    **dict.fromkeys(("name", "summary", "extends"), "at the top of the file, above every [heading]"),
    **dict.fromkeys(DeckSpec.model_fields, "under [deck]"),
    **dict.fromkeys(TableSpec.model_fields, "under [table]"),
    "points": "under [table] for results, or under [deck] for cards",
}


@dataclass(frozen=True, eq=False)
class Format:
    """A format's settings, with the code that plays it, judges its decks and answers questions on it."""

    spec: FormatSpec
    play: type[Game]
    deck: DeckRules
    topics: type[Topics] = Topics
    """What it rules on when a question names a card."""
    subjects: tuple[Subject, ...] = SUBJECTS
    """The passages that can be made from its settings."""
    live_topics: Mapping[str, LiveTopic] = field(default_factory=LIVE_TOPICS.copy)
    """The questions that it answers about the game at hand, by topic."""
    revision: int | None = None
    """The stored revision that a server's own format was made from."""
    phrases: type[Phrases] = Phrases
    """The table talk that it understands."""

    @property
    def key(self) -> str:
        return self.spec.key

    @property
    def name(self) -> str:
        return self.spec.name

    def standing(self, card: Card, house: HouseRules) -> Standing:
        """The deck judge's word on a card, with the special rules that play has for it."""
        standing = self.deck.standing(card, house)
        special = self.topics(self.deck).special_rules(card, house) if standing.legal else ()
        return replace(standing, in_play=(*standing.in_play, *special))


@dataclass(frozen=True)
class Folder:
    """The folder in which a format has its rulebook, and perhaps code."""

    path: Path
    package: str

    def rules(self, module: str, inherited: _Rules) -> _Rules:
        """What the module names `RULES`, or without such a module what is inherited."""
        if not (self.path / f"{module}.py").exists():
            return inherited
        rules: _Rules = importlib.import_module(f"{self.package}.{self.path.name}.{module}").RULES
        return rules

    def read(self, name: str) -> str:
        return (self.path / name).read_text(encoding="utf-8-sig")


def load_formats(folders: list[Path], package: str) -> dict[str, Format]:
    """Load each folder, whose modules are imported from under `package`."""
    by_key = {path.name: Folder(path, package) for path in folders}
    formats: dict[str, Format] = {}

    def load(key: str, heirs: tuple[str, ...] = ()) -> Format:
        if key not in by_key or key in heirs:
            raise Refusal(f"The format {heirs[-1]} extends {key}, which is missing or extends it in turn.")
        if key not in formats:
            folder = by_key[key]
            try:
                toml = tomllib.loads(folder.read("format.toml"))
                base = load(str(toml["extends"]), (*heirs, key)) if "extends" in toml else None
                formats[key] = make_format(key, toml, base, folder)
            except (OSError, UnicodeError, tomllib.TOMLDecodeError, Mistake) as error:
                raise Refusal(f"The format in {folder.path} cannot be read: {error}") from error
        return formats[key]

    return {key: load(key) for key in sorted(by_key)}


def make_format(
    key: str, toml: Mapping[str, Any], base: Format | None, folder: Folder | None = None
) -> Format:
    """The format that a file describes.

    `base` fills whatever the file leaves out. With no folder, the format can bring no code.
    """
    play, deck, topics = (base.play, type(base.deck), base.topics) if base else (Game, DeckRules, Topics)
    subjects, live_topics = (base.subjects, base.live_topics) if base else (SUBJECTS, LIVE_TOPICS)
    spec = _spec(key, toml, base.spec if base else None, folder)
    if folder:
        play, deck = folder.rules("play", play), folder.rules("deck", deck)
        topics, subjects = folder.rules("topics", topics), folder.rules("articles", subjects)
        live_topics = {**live_topics, **folder.rules("live", live_topics)}
    if spec.table.commander_damage and not counts_commander_damage(spec):
        raise Mistake("table.commander_damage", "needs a base that counts it, such as commander.")
    for setting, reason in play.unplayable.items():
        if getattr(spec.table, setting):
            raise Mistake(f"table.{setting}", f"cannot be played in {play.played_in}: {reason}")
    with naming_mistakes(deck.SPEC, "deck", _HOMES):
        draft = deck(spec)
    if draft.limits.signature_spell and not draft.limits.commanders:
        raise Mistake("deck.signature_spell", "needs a commander to stand beside, and decks have none.")
    if draft.limits.signature_spell and not play.taxes_commanders:
        raise Mistake("deck.signature_spell", "needs a base that has commander tax, such as commander.")

    changes = changes_of(draft, base.deck if base else None)
    articles = gather(draft, subjects, folder.read("rules.md") if folder else "", changes)
    spec = _with_reminders(replace(spec, articles=articles), "reminders" in toml.get("table", {}), changes)
    phrases = base.phrases if base else Phrases
    phrases = folder.rules("phrases", phrases) if folder else phrases
    return Format(
        spec, play, deck(spec), topics, subjects, live_topics_at(spec.table, live_topics), phrases=phrases
    )


def counts_commander_damage(spec: FormatSpec) -> bool:
    """Whether it can count commander damage. That takes rules of play, which only a folder can bring."""
    return any(
        each.table.commander_damage and each.folder and (each.folder / "play.py").exists()
        for each in spec.lineage
    )


def _spec(key: str, toml: Mapping[str, Any], parent: FormatSpec | None, folder: Folder | None) -> FormatSpec:
    whole = dict(toml)
    if isinstance(table := toml.get("table", {}), dict):
        implied = {"win": "roles"} if table.get("roles") else {}
        whole["table"] = (dict(parent.table) if parent else {}) | implied | table
    with naming_mistakes(FormatFile, "", _HOMES):
        file = FormatFile.model_validate(whole)
    options = {f"{key}.{name}": option for name, option in file.options.items()}
    return FormatSpec(
        key=key,
        name=file.name,
        summary=file.summary,
        parent=parent,
        table=playable(file.table),
        deck={**parent.deck, **file.deck} if parent else file.deck,
        options={**parent.options, **options} if parent else options,
        written=file.rules,
        folder=folder.path if folder else None,
        articles={},
    )


def _with_reminders(spec: FormatSpec, has_own: bool, changes: Changes) -> FormatSpec:
    """The spec with its inherited reminders, which follow the settings as inherited passages do."""
    inherited = [
        Reminder(text=restated(each.text, changes), rule=each.rule)
        for each in (spec.parent.marked_reminders if spec.parent else ())
    ]
    marked, plain = [], []
    for each in spec.table.reminders if has_own else inherited:
        if has_own and each.text and not spec.folder:
            plain.append(each)
            continue
        reminder = each if each.text else next((old for old in inherited if old.rule == each.rule), each)
        if reminder.text:
            marked.append(reminder)
            plain.append(Reminder(text=unmarked(reminder.text), rule=reminder.rule))
    table = spec.table.model_copy(update={"reminders": tuple(plain)})
    return replace(spec, table=table, marked_reminders=tuple(marked))
