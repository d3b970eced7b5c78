"""Whether a card may be in a deck, how many times, and whether it may lead one. The deck judge decides."""

from dataclasses import replace

from podjudge.cards.card import Card
from podjudge.decks.colors import COLORS, in_words
from podjudge.decks.commanders import are_partners, is_background
from podjudge.decks.deck import Deck
from podjudge.decks.findings import Finding, sentences
from podjudge.topics.question import NUMBER, THEIRS, WHOSE, CardRuling, Question, called
from podjudge.words import plural

LEADER = "(?:commander|general)s?"

_NO_DECK = Deck([], [], [], [], marked=True, may_be_longer=False, has_proxy_column=False)
_PUT = "(?:play|run|use|include|put|add|have|sleeve(?: up)?|bring|jam|slot|keep|take|splash|pack|throw|stick)"
_COLOR = f"(?:{'|'.join(COLORS.values())})"
_SOME_COLORS = f"(?:mono[ -]?)?{_COLOR}(?:[ /-](?:and )?{_COLOR}){{0,3}}"
_BANS = "(?:un)?ban(?:s|ned)?|ban list|(?:is|are) # (?:still |even )?(?:il)?legal(?! target)|watch list"
_LEGALITY = (
    "(?:il)?legal(?:ly|ity)?(?! (?:target|block|blocker|attack|move|play ,))|pool|allows? #"
    "|(?:dis)?allowed(?! to)|permitted(?! to)|prohibited|forbidden|outlawed|restricted|off limits"
    "|against the rules|(?:in|within|outside|off|breaks?|violates?) ~(?:colours?|identity)"
)
_MAY_I = (
    "(?:(?:can|could|may) (?:not )?(?:i|we|you|one|he|someone|people)(?: not)?|i can(?: not)?"
    "|(?:allowed|permitted"
    "|able|ok|okay"
    f"|fine|free|good) to)(?: still| even| just| also| really)? {_PUT} (?:in |anything like "
    "|stuff like )?(?:an? |the |my )?@"
    " (?:,|in|into|here|with|under|or|and|if|at|even|since|because|though|anymore|now|still|as|this|when"
    "|but|instead|too|lol|right)"
    f"|(?:can|could|may) ~# (?:deck )?{_PUT} @ ,"
    "|@ (?:go|goes|fit|fits|be|belong) (?:in|into) ~(?:#|deck|list|99|100)"
    "|, @ in (?:my |an? )?# (?:deck )?,"
)
_IS_IT_FINE = (
    "(?:ok|okay|fine|alright|kosher|cool|playable|available|valid|legit|eligible|usable|acceptable|good to go"
    "|a problem|any problem|an issue|too old|makes? the cut|pass(?:es)?)|(?:can|could|may) (?:i"
    f"|we) {_PUT} (?:it|that)"
    "|in (?:the|this) format|no[ -]go|fair game|too rare|any (?:issue|problem)"
)
_IN_PLAY = (
    "target(?:s|ing)?|block(?:s|ing)?|attack(?:s|ing)?|respon(?:d|se)|during|upkeep|turn|speed|stack|combat"
    "|trigger(?:s|ed)?|activat(?:e|ing)|tap(?:ped|ping)?|equip|graveyard|exile|hand|battlefield|ability"
    "|cast(?:ing)?"
    "|counter|kill|destroy|sacrifice|in play|# (?:is|are) out|step|phase"
    "|(?:use|play|put) # (?:for|to|on)(?! be)|hexproof|indestructible"
)
_A_LIST = "# (?:, |and |or |, and )#"
_DECK = "deck|list|format|99|100|sparks|revolution|dream wizards|edh"
_MAKING_MANA = "makes?(?! the cut)|produces?|mana(?! base| value| symbols?| cost)"
_ELSEWHERE = "in (?:standard|modern|legacy|vintage|pioneer|pauper|historic|brawl|arena)"
_SOME_DECK = (
    f"(?:with|in|for|under|fits?) (?:my|our) (?:{LEADER}|colours?)"
    "|(?:in|into|for) (?:my|an?) (?!(?:main|new|own|next|edh|commander|revolution|dream wizards) deck)"
    r"\S{1,30} (?:\S{1,30} )?deck"
)
_LEADS = (
    "(?:in|into|under|with|for|playing|running|building|on) (?:my |an? |the )?(?:mono "
    f"|{_COLOR} ){{0,3}}(?:# and )?@"
    f"|@ (?:and # )?(?:deck|list|edh|(?:as|is|are) (?:my |the |a )?{LEADER})"
    f"|{LEADER} (?:is |'s |are |like |will be )?(?:# and )?@|(?:got|have|use|using) @ as"
    f"|(?:can|could|may) (?:my |an? )?@ {_PUT}|@ 's (?:colours?|identity|deck)|i (?:play|run|am on) @ ,"
)
_SURELY_LEADS = (
    f"(?:in|into|under) (?:my |an? )?@|@ (?:and # )?(?:deck|(?:as|is|are) (?:my |the |a )?{LEADER})"
    f"|{LEADER} (?:is |'s |are )?(?:# and )?@"
)
_AS_LEADER = (
    "(?:as|be|for|is|make|count as) (?:# )?(?:my |an? |the |our |your |his )?(?:legal |valid |eligible "
    f"|partner )?{LEADER}"
    f"|# (?:an? )?(?:legal |valid |eligible |allowed )?{LEADER}(?: material| ok| allowed| legal)? ,"
    f"|# (?:an? )(?:legal |valid |eligible )?{LEADER}|lead|leads|helm|command an?"
    "|(?:put|start|go|be|have) ~in the command zone"
    "|partner(?:ed)? (?:up|with)|be partners|# and # partner"
)
_ASKS_LEAVE = (
    "can|could|may|allowed|(?:il)?legal|valid|eligible|ok|okay|fine|works?|banned|count|qualif(?:y|ies)"
    "|possible"
    "|option|able|issue|problem|alright|cool|permitted|acceptable|legit"
    f"|material|is # (?:an? ){LEADER}|, # (?:as|for) (?:my |a )?{LEADER} ,"
)
_COPIES = (
    f"how many (?:copies of )?@ ~(?:{_PUT}|allowed|legal)|how many (?:copies )?of @"
    "|(?:playset|duplicates?) of @"
    f"|{_PUT} (?:{NUMBER}|multiple|several|more than one|a second|any number of)(?: copies)?(?: of)? @"
)


def legal(question: Question) -> CardRuling | None:
    if question.has("# (?:block|set|precon|cards|as (?:an? |my )?companion)"):
        return None
    if question.has(_ELSEWHERE) and not question.has("here|this|but|so|ok|fine|still"):
        return None
    if question.has(_MAKING_MANA) and not question.has("legal|banned|ban list"):
        return None
    if _asks_legality(question):
        return _legality(question)
    # That a card is barred answers a good deal more than was asked.
    if _asks_if_it_works(question) or (question.asks("legal") and not question.has(_IN_PLAY)):
        ruling = _legality(question)
        return ruling if ruling and not ruling.value else None
    return None


def _legality(question: Question) -> CardRuling | None:
    leaders = _leaders(question)
    cards = [card for card in question.cards if card not in leaders]
    if cards[1:] and not question.has(_A_LIST):
        return None
    rulings = [_in_the_deck(question, card, leaders) for card in cards]
    if not rulings or not all(rulings):
        return None
    first, *rest = sorted(filter(None, rulings), key=lambda each: bool(each.value))
    return replace(first, reason=sentences([first.reason, *(each.fact for each in rest)]))


def _asks_legality(question: Question) -> bool:
    if question.has(_BANS):
        return True
    if question.has(_LEGALITY):
        return question.may_ask("legal")
    is_worded = question.has(_IS_IT_FINE) or any(question.has(_MAY_I, card) for card in question.cards)
    is_about_a_deck = question.has(_DECK) or bool(_leaders(question))
    if question.asks("commander") and 0 < len(_leaders(question)) < len(question.cards):
        return not question.has(_IN_PLAY)
    asked = question.may_ask("legal") if is_worded else is_about_a_deck and question.asks("legal")
    return (asked or question.surely_asks("legal")) and not question.has(_IN_PLAY)


def names_legality(question: Question) -> bool:
    """Whether its first clause asks that outright, whatever else it mentions."""
    return any(
        question.has(f", (?:is|are) @ (?:still )?(?:legal|banned|allowed)|, can i {_PUT} @ (?:even|,)", card)
        for card in question.cards
    )


def singleton(question: Question) -> CardRuling | None:
    card, *others = question.cards
    if others or not question.asks("singleton", _COPIES, card) or question.has(_IN_PLAY):
        return None
    standing = _in_the_deck(question, card, [])
    if not standing or not standing.value:
        return standing
    most = question.deck.copies_allowed(card)
    reason = ""
    if card.copy_limit != 1:
        reason = (
            "Its own text says so." if most == card.copy_limit else "Its own text does not lift the limit."
        )
    return question.ruling(
        card, "singleton", most, f"A deck may hold {_copies(most)} of {called(card)}.", reason, "singleton"
    )


def _copies(most: int | None) -> str:
    return "any number of copies" if most is None else plural(most, "copy", "copies")


def commander(question: Question) -> CardRuling | None:
    deck, cards = question.deck, question.cards
    is_worded = question.has(_AS_LEADER) and question.has(_ASKS_LEAVE)
    asked = question.may_ask("commander") if is_worded else question.asks("commander")
    could_be = any(card.types & {"Legendary", "Creature"} for card in cards)
    if (
        not asked
        or question.has(f"{_IN_PLAY}|damage|(?:as|be) (?:an? |my )?companion")
        or not (could_be or is_worded)
    ):
        return None
    if question.has(f"{_PUT} (?!#|it|him|her|an? #|the )~(?:cards?|spells?|lands?|mana|{_COLOR})"):
        return None
    is_pair = len(cards) == 2 and all(
        "Legendary" in card.types or deck.is_leader_type(card) for card in cards
    )
    if cards[1:] and not (
        is_pair and question.has(f"# (?:and|\\+|/|,) #|partner(?:s|ed)?|pair|{LEADER} together")
    ):
        return None
    card, name, title = cards[0], called(cards[0]), deck.limits.commander_title
    if not deck.limits.commanders:
        reason = f"{deck.spec.name} has no commanders."
        return question.ruling(
            card, "commander", False, f"{name} cannot be a commander.", reason, "commander"
        )
    if is_pair:
        return _pair(question, *cards)
    return _as_leader(question, card, f"{name} can be your {title}.")


def _as_leader(question: Question, card: Card, allowed: str, *, is_paired: bool = False) -> CardRuling | None:
    deck = question.deck
    barred = f"{called(card)} cannot be your {deck.limits.commander_title}."
    findings = list(deck.check_leader(card, question.house))
    if bar := next((each for each in findings if each.severity == "error"), None):
        return CardRuling(card, "commander", False, barred, _said(card, [bar]), bar.rule)
    if not (deck.is_leader_type(card) or (is_paired and is_background(card))):
        reason = deck.commander_law
        if is_background(card) and deck.limits.commanders > 1:
            reason = "A Background leads only beside a commander that has Choose a Background."
        return question.ruling(card, "commander", False, barred, reason, "commander")
    if any(each.leaves_open for each in findings):
        return None
    reason = sentences([deck.commander_law, _said(card, findings)])
    return question.ruling(card, "commander", True, allowed, reason, "commander")


def _pair(question: Question, one: Card, other: Card) -> CardRuling | None:
    deck, both = question.deck, f"{called(one)} and {called(other)}"
    anchor = "partners" if deck.spec.cite("partners") else "commander"
    if deck.limits.commanders < 2 or not are_partners(one, other):
        reason = "Their partner abilities do not match."
        if deck.limits.commanders < 2:
            reason = f"A deck has one {deck.limits.commander_title}."
        return question.ruling(
            one, "commander", False, f"{both} cannot lead a deck together.", reason, anchor
        )
    fact = f"{both} can lead a deck together."
    for card in (one, other):
        alone = _as_leader(question, card, fact, is_paired=True)
        if not (alone and alone.value):
            return alone
    return question.ruling(one, "commander", True, fact, "Their partner abilities match.", anchor)


def _asks_if_it_works(question: Question) -> bool:
    works = "(?<!how )(?:does|do|will) # (?:still |even )?work (?:,|here|in)|win with #|# wins?"
    return not question.cards[1:] and (question.has(works) or question.asks("ends-game"))


def _leaders(question: Question) -> list[Card]:
    deck = question.deck
    if not deck.limits.commanders:
        return []
    able = [card for card in question.cards if deck.is_leader_type(card) or is_background(card)]
    # Where any creature may lead, most of those that are named do not.
    able = [card for card in able if "Legendary" in card.types or question.has(_SURELY_LEADS, card)]
    able = [card for card in able if not _is_across_the_table(question, card)]
    leaders = [card for card in able if question.has(_LEADS, card)]
    if len(leaders) == len(question.cards) > 1:
        # "Playing Tymna in my Atraxa deck": the surer sign wins.
        return [card for card in leaders if question.has("(?:in|under) (?:my |an? )?@|@ (?:deck|as)", card)]
    if not leaders and len(able) == 1 and len(question.cards) == 2 and not question.has(_A_LIST):
        return able
    if len(question.cards) == 1 and not question.has("(?:in|into|under|with) (?:my |an? )?#|# deck"):
        return []
    return leaders


def _is_across_the_table(question: Question, card: Card) -> bool:
    """An opponent's commander has no say in the asker's colours."""
    is_faced = question.has(f"(?:against|versus|vs|facing) {WHOSE}@", card)
    return is_faced or (question.is_theirs(card) and not question.has(f"(?:in|into|under) {THEIRS} @", card))


def _in_the_deck(question: Question, card: Card, leaders: list[Card]) -> CardRuling | None:
    deck, name = question.deck, called(card)
    findings = list(deck.check_card(card, question.house))
    if bar := next((each for each in findings if each.severity == "error"), None):
        if deck.only_leads(card, question.house) and not leaders:
            return None
        fact, reason = f"{name} is not legal in {deck.spec.name}.", _said(card, [bar])
        if bar.text.startswith(f"{card.name} is ") and "ban" in bar.text.removeprefix(card.name):
            fact, reason = bar.text, bar.law
        return CardRuling(card, "legal", False, fact, reason, bar.rule or deck.spec.cite("bans"))
    if any(each.leaves_open for each in findings):
        return None
    remarks = _said(card, findings)
    needed = deck.colors_needed(card, question.house) if deck.limits.commanders else frozenset()
    if leaders:
        if any("is your commander, choose a color" in each.text for each in leaders):
            return None
        colors = deck.colors_allowed(leaders, _NO_DECK, question.house)
        led = f"a deck led by {' and '.join(map(called, leaders))}"
    elif deck.limits.commanders and (colors := _colors_named(question)):
        led = f"a {in_words(colors)} deck"
    elif question.has("off colours?") or (needed and question.has(_SOME_DECK)):
        return None
    else:
        if needed - card.colors:
            remarks = sentences([f"A deck needs {in_words(needed)} for it.", remarks])
        if card.copy_limit != 1 and not card.is_basic:
            remarks = sentences([f"A deck may hold {_copies(deck.copies_allowed(card))} of it.", remarks])
        if deck.limits.commanders and "Legendary" in card.types and deck.is_kept_from_leading(card):
            remarks = sentences([f"It cannot be a {deck.limits.commander_title}.", remarks])
        remarks = sentences([deck.points_remark(card), remarks])
        rule = next((each.rule for each in findings if each.rule), None)
        rule = rule or deck.spec.cite("lands" if card.is_land else "pool") or deck.spec.cite("pool")
        return CardRuling(card, "legal", True, f"{name} is legal in {deck.spec.name}.", remarks, rule)
    if outside := needed - colors:
        fact = f"{name} cannot be in {led}."
        reason = f"It needs {in_words(outside)}, and that deck is {in_words(colors)}."
        # Going by a General's own colours, and not its identity, is our reading.
        is_ours = bool(leaders) and outside <= frozenset().union(*(each.identity for each in leaders))
        return question.ruling(card, "legal", False, fact, reason, "colors", is_ours=is_ours)
    reason = sentences([f"It is legal, and needs no colour outside {in_words(colors)}.", remarks])
    if not colors:
        reason = sentences(["It is legal, and needs no colour.", remarks])
    return question.ruling(card, "legal", True, f"{name} can be in {led}.", reason, "colors")


def _colors_named(question: Question) -> frozenset[str]:
    """Those of "in my mono white deck"."""
    pattern = (
        f"(?:in|into|for) (?:my |an? )?{_SOME_COLORS}(?: deck"
        f"| list| {LEADER}| ,)|(?:{LEADER} is|deck is|i am(?: on| playing)?) {_SOME_COLORS} (?:,|so|can|is)"
    )
    said = " ".join(match[0] for match in question.matches(pattern))
    return frozenset(letter for letter, word in COLORS.items() if word in said)


def _said(card: Card, findings: list[Finding]) -> str:
    """The judge's words, for a reader who has just been told the card's name."""
    texts = (sentences([each.text, each.law]) for each in findings)
    return sentences(
        f"It{text.removeprefix(card.name)}" if text.startswith(card.name) else text for text in texts
    )
