"""What players say of permanents that leave the battlefield, come back or change hands."""

from podjudge.cards.oracle.effects import Effect
from podjudge.cards.oracle.removal import overloaded_kinds
from podjudge.talk.card_slots import Thing, Things
from podjudge.talk.grammar import phrase
from podjudge.talk.listener import Misread
from podjudge.talk.phrases.cards import CardPhrases
from podjudge.talk.player_names import PlayerMention
from podjudge.talk.slots import Players
from podjudge.talk.wording import verb_forms


class LeavingPhrases(CardPhrases):
    """Removal, sacrifice, flicker, theft and wipes."""

    terms = """
        kill: ~kill/~destroy/~exile/~bounce/~remove/~nuke/~zap/~tuck/~wreck/~snipe/~murder/~banish/~delete
            | ~slay/~axe/~yeet/~obliterate/~vaporize/~annihilate/~eliminate/~melt/~fry/~trash | ~blow up
            | ~shoot/~gun/~strike down | ~do away with | ~dispose of | ~lock up/away
            | ~take out/down | ~get rid of | ~pick/~finish/~kill off | ~smash +0.3
        gone: dead/gone/destroyed/killed/exiled/bounced/removed/sacrificed/sacked/sacced/tucked/toast
            | nuked/murdered/zapped/slain/eaten/binned/banished/wrecked/vaporized/obliterated
            | blown up | no more | history | in [the/my/his/her/their] (exile | <yard>) | <off_the_board>
        off_the_board: (out of | outta) here | off [of] the board/table/battlefield/field
        die: ~die/~perish | is/are dying | leave/leaves/left [the battlefield | play] | is a goner
            | ~fade out/away | ~bite (it | the dust) | [is/are [both/all] | ~get | has/have been] <gone>
            | ~go away/down | [~go] to [the/my] (exile | <yard>) | [~go/~return/~bounce] [back] <hand>
            | ~go to (jail | the farm) | ~kick the bucket | ~hit the <yard>
            | [~go | ~get shuffled/put] <library> | ~go on top
            | is/are back in [{_:owner}] hand
        library: ([back] into/to | on [the] top/bottom of) [{_:owner} | the | its owners] library/deck
        blink: ~blink/~flicker/~reset
        for_now: until [the] (end of [the] turn | eot) | for the/a turn | this turn
        kinds: [the/my] (creature/creatures =creature | artifact/artifacts =artifact
            | enchantment/enchantments =enchantment | [nonland | non land] permanents =permanent)
        all_kinds: all/every/each [of] <kinds> ([and] [all] <kinds>)*
        """

    @phrase("""
        <subject> <kill> [target {_:thing}] {things} [[back] <hand>] [with/using {source:thing}]
        [~have] ({source:thing} | which | that) (<will>)* <kill> {things} [<hand>] +0.3
        <subject> ~use {source:thing} to <kill> {things}
        <subject> ~return/~send/~put {things} [back] (<hand> | to/in/into [the] (exile/farm | <yard>))
        <subject> ~put/~shuffle/~tuck {things:targets} (<library> | on [the] top/bottom | away)
        <subject> (~blow/~take/~pick {things} up/out/off | ~pick up {things:targets})
        (<subject> | {source:thing} +0.3) ~shoot/~burn/~ping/~bolt {things} (dead | to death)
        <subject> ~get/~take {things} <off_the_board> | <subject> ~put {things:targets} under it
        """)
    def kill(self, things: Things, who: Players = (), source: Thing | None = None) -> None:
        if self.cards.is_whole_name(" ".join(self.texts)):
            raise Misread  # "banishing light"
        self.name_doer(who, source)
        is_own = self.has_word("my") and self.has_word("hand") and not things[0].owner
        self.on_leave(self.all_recalled(things), controller=self.speaker if is_own else None)

    @phrase("""
        {things} [both/all/each] [will] <die> [to/from/by {_:thing} | by {_:name} | in combat | too]
        (rip/goodbye/bye [bye] | there go/goes | say goodbye/bye to) {things}
        {things:definites} [all] ! go $ +0.3
        and (dies/die/died | goes to [the] (exile | <yard>)) | its/thats <gone>
        dies/dead $ =alone +0.5
        """)
    def die(self, things: Things = (), alone: bool = False) -> None:
        if alone and not self.follows("endanger", "aim"):
            raise Misread  # only in "drifter chumps, dies" is it plain what does
        if not things and self.follows("die"):
            return  # "the mystic gets zapped and dies"
        is_two_clauses = len(things) > 1 and self.clause.verb == "third" and self.runs_on_from("announce")
        if is_two_clauses or any(thing.is_spell and thing.is_bare for thing in things[:-1]):
            raise Misread  # "blink the elves and the angel dies", "wrath and my elves die"
        is_one = len(things) == 1 and not (things[0].every or things[0].text.endswith("s"))
        if not (things or self.last_thing) or (is_one and self.has_word("both")):
            raise Misread
        self.on_leave(self.all_recalled(things or (Thing(),)))

    @phrase("""
        (they [both/all] | both [of them])
            (die/died/trade | go [down] $ | [are] [both] <gone> | ~kill each other | ~take each other out)
        """)
    def die_together(self) -> None:
        """They are the two that were spoken of, or a plural. With any more it is not plain which."""
        named = tuple({each.text: each for each in self.things if not each.is_spell}.values())
        before = self.previous.arguments if self.previous else {}
        if self.follows("block") and {"things", "blocked"} <= before.keys():
            named = named[-len(before["things"]) - len(before["blocked"]) :]
        elif self.follows("endanger") and not self.has_word("both"):
            named = named[-len(before["things"]) :]
        is_pair = len(named) == 2 and (
            self.has_word("both", "trade", "other") or not named[-1].text.endswith("s")
        )
        if not (is_pair or (len(named) == 1 and named[0].text.endswith("s"))):
            raise Misread
        self.on_leave(named)

    @phrase("so do/does/is/are {things} | (as do/does | along with) {things} | {things:definites} too")
    def die_likewise(self, things: Things) -> None:
        if not self.previous or self.previous.phrase not in ("die", "kill", "die_likewise"):
            raise Misread
        self.on_leave(self.all_recalled(things))

    @phrase("""
        <subject> (~sacrifice/~sac/~sack/saccing/sacced/sacing | ~crack/~pop | ~cash in | ~give up
            | ~bin +0.3) {things} [to/for {_:thing}]
        <subject> ~throw {things:targets} away | {things:targets} is/are the/my sacrifice/sac
        <subject> ~lose {things:targets} [to {_:thing}] +0.4
        """)
    def sacrifice(self, things: Things, who: Players = ()) -> None:
        seats = self.seats(who) if who else (self.actor(),)
        self.on_leave(self.all_recalled(things), controller=seats[0] if len(seats) == 1 else None)

    @phrase("""
        {things} (~trade [with {others:things}] | ~kill each other)
        <subject> ~trade {things} for/with {others:things}
        """)
    def trade(self, things: Things, others: Things = (), who: Players = ()) -> None:
        self.on_leave(self.all_recalled((*things, *others)))

    @phrase("""
        <subject> (~counter/~return/~ping/~shoot/~burn/~fight | ~eat +0.6 | ~chump [~block] with) {things}
        {source:thing} ~fight {things}
        {things} (~fade | ~chump [~block] [{_:targets}])
        {things:targets} ~take {_:figure} [damage] +1
        <subject> [~deal/~do/~point/~put] [the] {_:figure} [damage] to/at/on {things:targets} +0.6
        <subject> ~hit/~ping/~shoot {things:targets} for {_:figure} +0.8
        """)
    def endanger(self, things: Things, who: Players = (), source: Thing | None = None) -> None:
        self.name_doer((), source)
        card = self.last_thing
        if card and card.card and Effect.RECURS.on(card.card) and self.has_word(*verb_forms("return")):
            self.aim(things, who=who)  # "karmic guide, returning the elves"
            return
        things = self.all_recalled(things)
        is_countered = self.has_word(*verb_forms("counter"))
        if is_countered and self.moves:
            self.unread()  # it may undo what the line has just done
        elif things[0].text or not is_countered:
            self.on_leave(things, sure=False)

    @phrase("""
        <subject> <blink> {things} [with/using {source:thing}]
        ({source:thing} | which | that) <blink> {things} +0.3
        <subject> ~use {source:thing} to <blink> {things}
        {things} ((is/are | ~get) blinked/flickered/reset | blinks/flickers $
            | ~leave [the battlefield] and [then] (~come back | ~return))
        <subject> ~bounce and ~replay/~recast {things}
        <subject> ~reset [the] [fade] counters on {things}
        <subject> ~exile/~bounce {things} [and] [then] (~bring/~put it/them [right] back
            | ~return/~replay/~recast it/them) [<battlefield>]
        """)
    def blink(self, things: Things, who: Players = (), source: Thing | None = None) -> None:
        self.name_doer(who, source)
        self.on_blink(self.all_recalled(things))

    @phrase("""
        <subject> (~steal/~yoink/~nab/~snatch/~nick/~pinch/~swipe | ~help myself to
            | ~gain/~take/~get/~seize control of | ~borrow =for_now) {things}
            [from {_:whom}] [with/using {source:thing}] [<for_now> =for_now]
        <subject> (~take/~grab/~control | ~take back) {things:targets} [back]
            [from {_:whom} | off {_:owner} hands] [with/using {source:thing}] [<for_now> =for_now] +0.3
        <subject> ~get {things:targets} back +0.5
        """)
    def steal(
        self, things: Things, who: Players = (), source: Thing | None = None, for_now: bool = False
    ) -> None:
        if not any(thing.is_known or thing.owner for thing in self.all_recalled(things)):
            raise Misread  # "I take the hit"
        self.name_doer(who, source)
        self.on_steal(self.all_recalled(things), self.actor(), for_now=for_now)
        self.agent = self.game.actor  # in "Ben takes my elves, sol ring", the speaker goes on with their own

    @phrase("""
        <subject> ~give/~donate/~hand ([control of] {things} [back/over] to {whom}
            | {whom} [back | control of] {things} [back])
        {things} ~go/~come [back/over] to {whom}
        {whom:who} (~get | can have) {things:owned}
        {things} (is/are | ~come/~go) under {whom:owners} control
            | {things} ~come [over] to {whom:owners} side
        {things} is/are mine | (its/thats | he/she is) mine
        """)
    def give(self, things: Things = (), whom: Players = (), who: Players = ()) -> None:
        things = things or (Thing(),)
        if not all(thing.is_known for thing in self.all_recalled(things)):
            raise Misread  # "give me a minute"
        seats = self.seats(whom) if whom else (self.speaker,)
        self.on_steal(self.all_recalled(things), self.one_of(seats), for_now=False)

    @phrase("""
        <subject> (~wrath/~wipe/~sweep [the board/table/battlefield] | ~clear/~nuke the board
            | [<play> a] (board ~wipe | boardwipe)) =creature
        <subject> (~wipe/~sweep/~clear the board) with/using {source:thing}
        (<subject> | {source:card} +0.3) (<kill> | ~wipe [out] | ~sacrifice) (<all_kinds>
            | all [of] {owner} <kinds>) [<hand>]
            [with/using {source:thing}]
        <subject> (<kill> | ~wipe [out]) everything [with/using {source:thing}]
        (<all_kinds> | all [of] {owner} <kinds>
            | everything =creature) [on the table/board/battlefield] (<die> | go $) [to {source:card}]
        (rip/goodbye/bye [bye] | there go/goes) (<all_kinds> | <kinds> | [the] board =creature)
        [the] board (is/gets) wiped/wrathed =creature
        """)
    def sweep(
        self,
        who: Players = (),
        owner: PlayerMention | None = None,
        source: Thing | None = None,
        **kinds: bool,
    ) -> None:
        self.name_doer(who, source)
        seats = self.seats((owner,)) if owner else (self.speaker,) if self.has_word("my") else None
        self.on_sweep(list(kinds), seats)

    @phrase("<subject> ~overload {card} | <subject> [<play>] {card} overloaded")
    def overload(self, card: Thing, who: Players = ()) -> None:
        kinds = overloaded_kinds(card.card) if card.card else ()
        self.on_sweep(list(kinds), self.opponents(self.actor(who)))
