"""The forms for one entry of a list: a written rule, a role, a trigger or an achievement."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from pydantic import BaseModel

from podjudge.format import Format
from podjudge.game.limits import COUNTER_NAME
from podjudge.homebrew import limits
from podjudge.homebrew.file import Document, FormatDraft
from podjudge.homebrew.questions import Lines, OneOf, SettingQuestion, whole_number, with_values
from podjudge.rulebook import triggers_and_points
from podjudge.spec.achievements import Achievement
from podjudge.spec.format_file import WrittenRule
from podjudge.spec.mistakes import Mistake
from podjudge.spec.roles import RoleSpec
from podjudge.spec.triggers import Trigger
from podjudge.typed_input import number_in
from podjudge.words import one_line

Entry = dict[str, Any]
"""One entry, as the file holds it."""
Answers = Mapping[str, str]
"""A form's answers, by the entry's own keys."""

_TO_REMOVE = "(empty it to remove it)"
_COUNT_AT_SIZE = re.compile(
    r"(\d) ?(?:players?|seats?)? ?[:=] ?(\d)|(\d) (?:at|with|for) (\d)(?: players| seats)?"
)


class EntryForm:
    """A form for one entry of a list in a format's file."""

    key: ClassVar[str]
    """The list's dotted key."""
    noun: ClassVar[str]
    adding: ClassVar[str] = ""
    """The label of the button that adds an entry, unless the form only changes one."""
    most: ClassVar[int]
    named_by: ClassVar[str] = ""
    """The key whose value no two entries share, if there is one."""

    def questions(self, *, is_new: bool) -> list[SettingQuestion]:
        """The form's questions, five at most, keyed as the entry is."""
        raise NotImplementedError

    def shown(self, entry: Any) -> Answers:
        """The answers that would leave an entry as it is."""
        raise NotImplementedError

    def read(self, answers: Answers, old: Entry) -> Entry | None:
        """The entry that the answers give, or None to remove it."""
        raise NotImplementedError

    def line(self, entry: Any) -> tuple[str, str]:
        """The label and the description of an entry in a menu."""
        raise NotImplementedError

    def entries(self, format: Format) -> Sequence[BaseModel]:
        entries: Sequence[BaseModel] = getattr(format.spec.table, self.key.removeprefix("table."))
        return entries

    def filled(self, answers: Answers, old: BaseModel | None, latest: FormatDraft) -> Document:
        """The latest file with the answers in place of the entry `old`, or at the end of the list."""
        entries = [_as_written(each) for each in self.entries(latest.format)]
        was = _as_written(old) if old else {}
        place = next((n for n, each in enumerate(entries) if self._is_same(each, was)), len(entries))
        new = self.read(answers, entries.pop(place) if place < len(entries) else was)
        if new and new not in entries:
            if self.named_by and any(self._is_same(each, new) for each in entries):
                raise Mistake(self.named_by, f"is taken by another {self.noun}. Change that one, or this.")
            entries.insert(place, new)
        if entries == [_as_written(each) for each in self.entries(latest.format)]:
            return latest.document
        return with_values(latest.document, self._values(entries, latest.format))

    def within_entry(self, mistake: Mistake) -> Mistake:
        """A mistake in one of an entry's values, under the key that its question has."""
        inner = re.fullmatch(rf"{re.escape(self.key)}\[\d+\]\.(\w+)", mistake.key)
        return Mistake(inner[1], mistake.problem) if inner else mistake

    def _values(self, entries: list[Entry], format: Format) -> dict[str, Any]:
        base = format.spec.parent
        is_inherited = base and getattr(base.table, self.key.removeprefix("table."), None)
        return {self.key: entries if entries or is_inherited else None}

    def _is_same(self, one: Entry, other: Entry) -> bool:
        if self.named_by:
            return bool(one[self.named_by].casefold() == other.get(self.named_by, "").casefold())
        return one == other


class RuleForm(EntryForm):
    key, noun, adding, most, named_by = "rules", "written rule", "Write a rule", limits.RULES, "title"

    def questions(self, *, is_new: bool) -> list[SettingQuestion]:
        hint = "With the title of a rule that the base has, it takes that one's place."
        return [
            SettingQuestion("title", "Title", "Mulligans", most=limits.RULE_TITLE),
            Lines("text", _label("The rule", is_new), hint, is_new, limits.RULE_TEXT),
        ]

    def shown(self, entry: WrittenRule) -> Answers:
        return entry.model_dump()

    def read(self, answers: Answers, old: Entry) -> Entry | None:
        text = answers["text"].replace("\r\n", "\n").strip()
        return {"title": one_line(answers["title"]), "text": text} if text else None

    def line(self, entry: WrittenRule) -> tuple[str, str]:
        return entry.title, one_line(entry.text)

    def entries(self, format: Format) -> Sequence[BaseModel]:
        return format.spec.written


class TriggerForm(EntryForm):
    key, noun, adding, most = "table.triggers", "trigger", "Add a trigger", limits.TRIGGERS

    def questions(self, *, is_new: bool) -> list[SettingQuestion]:
        effects = {
            "lose": "Loses life",
            "gain": "Gains life",
            "get": "Gets counters",
            "drop": "Loses counters",
            "remind": "Is reminded of something",
        }
        steps = {"upkeep": "In each player's upkeep", "end-step": "In each player's end step"}
        return [
            OneOf("when", "When", choices=steps),
            OneOf(
                "does", "That player", choices=effects | ({} if is_new else {"remove": "Remove this trigger"})
            ),
            SettingQuestion("amount", "How much life, or how many counters", "1", required=False),
            SettingQuestion(
                "words", "The counter's name, or the reminder", "poison", False, limits.REMINDER_TEXT
            ),
        ]

    def shown(self, entry: Trigger) -> Answers:
        amount = entry.life or entry.amount
        does = ("gain", "lose") if entry.life else ("get", "drop")
        return {
            "when": entry.when,
            "does": "remind" if entry.remind else does[amount < 0],
            "amount": "" if entry.remind else str(abs(amount)),
            "words": entry.remind or entry.counter,
        }

    def read(self, answers: Answers, old: Entry) -> Entry | None:
        does, words = answers["does"], one_line(answers["words"])
        if does == "remove":
            return None
        if does not in ("gain", "lose") and not words:
            raise Mistake("words", "must not be empty for that.")
        if does == "remind":
            return {"when": answers["when"], "remind": words}
        typed = whole_number("amount", answers["amount"] or "1")
        amount = -abs(typed) if does in ("lose", "drop") else typed
        if not 0 < (abs(amount) if does in ("lose", "drop") else amount) <= limits.POINTS:
            raise Mistake("amount", f"must be from 1 to {limits.POINTS:,}.")
        if does in ("gain", "lose"):
            return {"when": answers["when"], "life": amount}
        if len(words) > COUNTER_NAME:
            raise Mistake("words", f"may be {COUNTER_NAME} characters long at most, for a counter.")
        return {"when": answers["when"], "counter": words} | ({} if amount == 1 else {"amount": amount})

    def line(self, entry: Trigger) -> tuple[str, str]:
        return triggers_and_points.trigger_in_brief(entry), ""


class AchievementForm(EntryForm):
    key, noun, adding = "table.achievements", "achievement", "Add an achievement"
    most, named_by = limits.ACHIEVEMENTS, "name"

    def questions(self, *, is_new: bool) -> list[SettingQuestion]:
        often = {False: "Any number of times", True: "Once by each player", "first": "Only by the first"}
        return [
            SettingQuestion("name", _label("Name", is_new), "First blood", is_new, limits.ACHIEVEMENT_NAME),
            SettingQuestion("points", "Points", "2, or -1 for a penalty"),
            OneOf("once", "In one game it can be claimed", choices=often),
        ]

    def shown(self, entry: Achievement) -> Answers:
        return {"name": entry.name, "points": str(entry.points), "once": OneOf.word(entry.once)}

    def read(self, answers: Answers, old: Entry) -> Entry | None:
        if not (name := one_line(answers["name"])):
            return None
        once = {"true": True, "first": "first"}.get(answers["once"])
        return _given(name=name, points=whole_number("points", answers["points"]), once=once)

    def line(self, entry: Achievement) -> tuple[str, str]:
        return entry.name, entry.worth


class RoleForm(EntryForm):
    key, noun, adding, most, named_by = "table.roles", "role", "Add a role", limits.ROLES, "name"

    def questions(self, *, is_new: bool) -> list[SettingQuestion]:
        goals = {
            "alone": "As the last one standing",
            "together": "When all who are left have this role",
            "leader": "As leader, with only allies left",
            "with-leader": "With the leader",
            "leader-out": "When the leader is out",
            "usurp": "By taking the leader's place",
        }
        known = {"secret": "Secret", "public": "Public", "starts": "Public, and goes first"}
        return [
            SettingQuestion("name", _label("Name", is_new), "King", is_new, limits.ROLE_NAME),
            OneOf("wins", "It wins", choices=goals),
            SettingQuestion("count", "How many are dealt", "1, or by players: 2 at 5, 3 at 6", False, 80),
            OneOf("public", "It is", choices=known),
            SettingQuestion("life", "Starting life, if it is public", "Empty for the usual", required=False),
        ]

    def shown(self, entry: RoleSpec) -> Answers:
        count = entry.count
        return {
            "name": entry.name,
            "wins": entry.wins,
            "count": str(count)
            if isinstance(count, int)
            else ", ".join(f"{n} at {size}" for size, n in count.items()),
            "public": "starts" if entry.starts else "public" if entry.public else "secret",
            "life": str(entry.life or ""),
        }

    def read(self, answers: Answers, old: Entry) -> Entry | None:
        if not (name := one_line(answers["name"])):
            return None
        life = whole_number("life", answers["life"]) if answers["life"] else None
        if life and answers["public"] == "secret":
            raise Mistake("life", "would give a secret role away. Make the role public, or leave this empty.")
        return _given(
            name=name,
            text=old.get("text"),
            count=_role_count(answers["count"] or "1"),
            public=answers["public"] != "secret" or None,
            life=life,
            starts=answers["public"] == "starts" or None,
            wins=answers["wins"],
            deposed_life=old.get("deposed_life"),
        )

    def line(self, entry: RoleSpec) -> tuple[str, str]:
        return f"{entry.name}: its goal and number", ""

    def _values(self, entries: list[Entry], format: Format) -> dict[str, Any]:
        """The roles and the way to win, since a file with roles and no word on winning is won by role."""
        return super()._values(entries, format) | {"table.win": format.spec.table.win}


class RoleTextForm(RoleForm):
    """The rest of a role, for which one form has no room."""

    adding = ""

    def questions(self, *, is_new: bool) -> list[SettingQuestion]:
        return [
            Lines("text", "What its player is told", "Besides when they win", most=limits.ROLE_TEXT),
            SettingQuestion("deposed_life", "If it usurps: the old leader's life (0: out)", "1", False),
        ]

    def shown(self, entry: RoleSpec) -> Answers:
        return {"text": entry.text, "deposed_life": str(entry.deposed_life) if entry.wins == "usurp" else ""}

    def read(self, answers: Answers, old: Entry) -> Entry | None:
        life = whole_number("deposed_life", answers["deposed_life"]) if answers["deposed_life"] else None
        return _given(**old | {"text": one_line(answers["text"]) or None, "deposed_life": life})

    def line(self, entry: RoleSpec) -> tuple[str, str]:
        return f"{entry.name}: its text", entry.text


ENTRY_FORMS: dict[str, EntryForm] = {
    "rule": RuleForm(),
    "trigger": TriggerForm(),
    "role": RoleForm(),
    "role-text": RoleTextForm(),
    "achievement": AchievementForm(),
}
"""The forms by name. The names are stored in the custom ids of posted messages."""


def _label(words: str, is_new: bool) -> str:
    return words if is_new else f"{words} {_TO_REMOVE}"


def _given(**values: Any) -> Entry:
    return {key: value for key, value in values.items() if value is not None}


def _as_written(entry: BaseModel) -> Entry:
    """An entry as TOML can hold it, in which a table's keys are text."""
    values = ((key, value) for key, value in entry if key in entry.model_fields_set)
    return {
        key: {str(k): v for k, v in value.items()} if isinstance(value, dict) else value
        for key, value in values
    }


def _role_count(answer: str) -> int | dict[str, int]:
    """One number, or a number for each table size: `2 at 5, 3 at 6`, or `5 players: 2, 6: 3`."""
    if (count := number_in(answer)) is not None:
        return count
    parts = [_COUNT_AT_SIZE.fullmatch(one_line(part)) for part in re.split("[,;]| and ", answer.lower())]
    counts = {part[1] or part[4]: int(part[2] or part[3]) for part in parts if part}
    if len(counts) < len(parts) or any(count > int(size) for size, count in counts.items()):
        raise Mistake("count", "must be one number, or one for each number of players, as in 2 at 5, 3 at 6.")
    return counts
