"""What players say that changes nothing which any format tracks."""

from itertools import groupby

from podjudge.talk.asides import may_run_on
from podjudge.talk.card_slots import Thing, Things
from podjudge.talk.grammar import phrase
from podjudge.talk.listener import Misread
from podjudge.talk.numbers import is_number
from podjudge.talk.phrases.blows import Blows
from podjudge.talk.player_names import PlayerMention
from podjudge.talk.slots import Players

_JOINTS = frozenset({"to", "is", "are", "has", "have"})


class SmallTalk(Blows):
    """Filler, the steps of a turn, mana, drawing, tokens, blocks and the like."""

    terms = """
        count: [{_:amount} | {_:one} | an extra] [more]
        step: untap/upkeep/combat/draw/attacks/attackers/blocks/blockers/cleanup [step/phase] | damage step
            | [first/second/precombat/postcombat] main [phase] [one/two/1/2] | end step | post/pre combat
            | second/extra combat
        land: [a/my/the/another | {_:figure}] [basic/tapped/untapped/second/extra/fetch/shock/tap/pain]
            land/lands/fetch/fetchland/shockland/tapland/basic/basics [drop] [tapped/untapped]
        keyword: flying/haste/trample/vigilance/deathtouch/lifelink/menace/reach/fear/intimidate/unblockable
            | swampwalk/islandwalk/forestwalk/mountainwalk/plainswalk | first/double strike
        size: n/n | plus one plus one | plus 1 plus 1
        token: <count> [<size> | {_:figure} {_:figure}] [white/blue/black/red/green] {_:thing}
            [with <keyword>]
        opinion: good/great/bad/strong/broken/busted/annoying/scary/gross/insane/nuts/huge/fine
            | tapped/untapped | a problem
        busy: counting/searching/shuffling/thinking/fetching/looking/looping
        zone: hand/library/deck | <yard>
        have: [i have [got] | [{who}] got | {who} (has/have [got] | says/said)]
        """

    @phrase("""
        and | then | so | but | also | plus +0.5 | first | lastly | next up | next +1.5 | both +0.5
        since/because/cause | before i pass/go | with that | after that | afterwards | anyway
        like/too +0.5 | as well | again +1.5 | still +0.5
        ok/okay/k/kk/alright/alrighty | all right | right | well | oh | yeah/yep/yes/yup/sure/please/yay
        oops/whoops/sorry/wait/actually | i mean | my bad/mistake/fault | hold/hang on
        [give me] (one/a sec/second/moment/minute) | be right back | i am back
        oof/ouch/ow/aw/aww/ooh/woo/bruh/geez/jeez/phew/ugh/wow/whoa/yikes/welp/rude
        damn/dang/darn/shit/crap/fuck/boom/bam/hey/yo
        lol/lmao/haha/hah/ha/heh | cool/nice/great/fine/good/sweet/perfect/awesome | thanks/ty/thx/pls/plz
            | cheers/yum/ta | thank you
        guys/folks/man/dude/buddy/mate/friends/gang/bro | sorry/thanks (everyone/everybody | [you] all) +0.5
        gg | good game | fair [enough] | sounds good | whatever
        [i] guess | i suppose | lets/let [us/me] see | let us | lets [go] | here/there we go | go ahead and
        i will +0.5 | of course | as usual/always/promised/planned/expected | as is tradition | right away
        [there is] nothing for it | [it] had to be done | at random | if you do not mind | would/will you $
            | why not
        i (am | have run) out of (stuff/gas/cards/mana/plays | things to do)
            | i am spent | thats enough [<busy> | of that] | lifelink $ +0.3 | thats +1.5
        real quick | in that case | for {_:figure} mana | for/as the penalty/cost | here +0.5
        i [almost/nearly] forgot $ | [i] forgot to say/mention/add | [one] last thing | before i forget
        brb/afk | either way | damn it | you know | there you go
        for [the/my] turn | this turn | to start/finish | turn {_:figure} $ +0.5 | turn one/1
        because/since/cause/while {_:reason} | ! before {_:reason} | so [that] {_:player} can {_:reason}
        instead of {_:things} | not {_:definites} $ | with what/whats [is] left | with the extra mana
        when {_:card_again} (enters | comes in/back) ! | at [the] end of combat | by the way | i am afraid
            | yeah nah
        there $ +0.5 | first things first | righto/strewth/bugger/blimey/crikey/och | bloody hell
        in response [to (that/it | {_:definites} | {_:spell} | the blink/removal/kill/bounce/wipe)]
        with flash | at instant speed | on the way out | for good measure
        at/on [the] end of {_:owner} turn | at [the] end of turn | end of [{_:owner}] turn ! +0.5 | eot ! +0.5
        for my {_:ordinal} spell/play/trick | [the] first/next/last thing i ([will] do | am doing) is
        with my last/remaining [{_:figure}] mana | with the rest of my mana | here he/she/it is/comes
        as my land [drop] | while {_:player} (~count/~search/~shuffle/~think | is/are <busy>)
        before (it/he/she/they/you | {_:name}) (~untap/~attack/~grow/~fade
            | ~get (worse/bigger | {_:adjectives} | out of hand/control))
        so [that] i can attack/swing/block | [it] can not be countered/regenerated/blocked
        on/at/in/during/after/before [the | {_:owner}] (<step> | damage) | your end step | rip $
        """)
    def filler(self) -> None:
        pass

    @phrase("""
        <subject> ([[~move/~go] to | ~declare] [my] <step> | ~move/~go to damage) +0.1
        <subject> [<play> | ~crack/~fetch/~make/~hit/~get/~miss | ~shock [in]] <land>
        <subject> ~fetch/~ramp/~shuffle/~untap/~loot/~rummage/~explore/~investigate/~connive/~mulligan/~keep
        <subject> ~draw/~scry/~surveil/~mill/~discard/~loot <count> [card/cards] [each]
            [from/off/with {_:thing}]
        <subject> ~discard [down] to ({_:figure} | hand size)
        <subject> (~tap/~untap/~float/~add/~make <mana> | ~hold up <mana>
            | ~leave/~hold/~keep (<mana> | everything) up/open)
        <subject> ~tap {_:thing} for (<price> | <colour> [mana]) | <price> +0.5
        <subject> ~pay/~spend (<price> | {_:figure} extra/more | [the] [{_:figure}] [commander] tax
            | the upkeep/buyback/kicker [on {_:thing}] | the extra {_:figure} [mana]
            | the {_:figure} [for {_:card}] | [the upkeep] for {_:targets}
            | for {_:card} +0.3)
        <subject> ~hold/~stay/~sit (here/there/back/tight | $) | [i am] mana/land screwed/flooded
        [to have it] [~come in | ~enter] untapped/tapped | {_:figure} tapped/untapped | toxic {_:figure}
        <subject> (~tick up/down | ~uptick/~downtick/~ult/~ultimate | plus/minus +0.5) {_:card}
        <subject> ~keep/~bottom (both/one/it/them | [all] {_:figure} | them all) | <subject> ~shock +0.5
        <subject> ~reveal/~flip/~hit ({_:one} {_:figure} drop | <land>)
            | [<subject> ~win/~lose the | coin] flip [won/lost]
        ({_:figure} | [an] extra) card/cards +0.8
            | [thats] <count> white/blue/black/red/green spell/spells +0.8
        <subject> ~name/~choose/~pick white/blue/black/red/green
            | heads/tails/odds/evens [on/for {_:definites}]
        <subject> ~leave/~hold/~keep up <mana> [for {_:card}] | {_:things} (~stay home/back | ~tap for <mana>)
        <subject> ~let it/that/them/both/everything [all] through/in
            | <subject> ~hold everything/everyone back
        nobody/nobodys [is] ~block
        <subject> ~pick up <land> | {who} (~gain/~lose/~take nothing | ~gain/~lose no life)
        <subject> ~pump [{_:targets}] {_:times}
        minus {_:figure} minus {_:figure} (on/to {_:things} | <for_now>)
            | to reset its/the/their [fade] counters
        <keyword> $ +0.5 | <subject> ~give {_:thing} <keyword> | no equip/equips $
        {_:thing} ~get/~gain (n/n | plus {_:figure} [plus {_:figure}]) [<for_now>] | {_:definites} is [a] n/n
        <subject> ~look at [the top] {_:figure} [cards] | ~split between {_:whom} | counting [the] copies
        {_:thing} is <keyword> | shocked in | no regen/regeneration/regenerating | not kicked/overloaded
        ({_:figure} [{_:adjectives}] creatures/guys/things/tokens (came in | entered/died)
            | {_:card} saw {_:figure} creatures) so
        [my] devotion [is/of] {_:figure} | [with] x is/equals {_:figure}
        <subject> (~put <count> [card/cards] (back [on top] | on [the] top/bottom) | ~bottom it
            | [~scry/~keep/~leave] [it] to/on [the] top/bottom)
        <subject> ~tap/~discard/~mill/~reveal/~cycle/~evoke/~suspend/~foretell/~pitch/drew/~crew/~pump
            [down/up] {things} [for mana | for {_:figure} | off/from the top] +0.3
        {who} ~draw ! {_:card} +1.25
        <subject> ~goad/~transform/~untap/~draw {_:targets} +0.3
        <subject> ~equip/~attach/~enchant/~move [{_:things}] [to/on/onto/with {_:thing}] +0.2
        <subject> ~make/~create/~spawn/~amass <token> +0.2
        <subject> ~get/~leave/~add ({_:amount} | {_:one}) [more] [<size>] {_:token} [behind] +0.2
        <subject> ~make/~create [a] [token] copy of {_:thing} | [a] token copy of {_:thing}
        {_:definites} ~make/~create/~give [me] <token>
        [with] <count> [<size>] {thing:token} +0.8
        <subject> ~return/~get/~put/~bring/~take [back] {_:things} [back] (from [my/the] <yard> [<hand>]
            | back <hand> +1)
        <subject> ~exile/~shuffle ({_:things} from [the | {_:owner}] | {_:owner} | all) <zone>
        <subject> [~put/~add/~get] <count> (<size> | loyalty/charge) [counter/counters] [on {_:things}]
        {_:things} ~get/~gain/have/has (<count> <size> [counter/counters] | <keyword>) [<for_now>]
        {_:things} (~go/~return [back] | back) to the [command] zone
            | {things} (! tap/taps/untap/untaps +0.4 | evoked/cycled/suspended/foretold)
            | {_:definites} tapped/untapped
        <subject> ~attack/~swing [in/out] [{_:targets}] +0.4
        <have> (no blocks/block/blockers/attacks/attack/attackers/response/responses/plays/play/spells/effects
            | no flyers/fliers | no land [drop] | nothing [else/doing] [to do/play]) [for/from me]
        <subject> ~block/~attack nothing/nobody | <subject> ~win/~lose the {_:thing} flip
        <subject> [do/does/did/can] not ~block/~attack/~respond/~swing [{_:whom} | {_:thing}]
            [with {_:things}]
        <subject> ~pass/~hold priority | <subject> ~venture [into the dungeon/undercity]
        (thanks/due to | because/cause/courtesy of | from/off/via) {_:things} [trigger/ability] +1.5
        <subject> ~proliferate +0.5 | <subject> [do] not ~pay [the {_:figure}] [for {_:card} | it]
        <subject> (~ramp | ~keep <count> card/cards) with/off {_:card} | split second
        <subject> ~keep {_:thing} [back/home] [as a blocker | to block]
        <subject> ~put/~get it/them <battlefield> [tapped] +0.5
        monarch/monarchs (draw/trigger/card) | [it/that] resolves | any/anybody/anyone response/responses
            | i am good | thats fine/ok/okay
        [a] trigger/triggers +0.5 | [{_:ordinal}] etb/landfall/magecraft/constellation [trigger] | unblocked
        nice/good/cool/sweet/great ! {_:card} +0.2
        <subject> ~love/~hate/~like/~miss {_:things} | {_:adjectives} turn
        {_:thing} is/are [so/too/very/pretty] <opinion>
        [my/the] [fade] counters ~come/~tick off/down
        """)
    def idle(self, who: Players = (), things: Things = (), thing: Thing | None = None) -> None:
        """The next clause may lean on it: "Ben draws two and loses two", "evoke Shriekmaw, it dies"."""
        if thing and (self._is_counted_by_previous(thing) or (self.texts[0] == "with" and not self.previous)):
            raise Misread  # "I lose one drake", "with ten elves you each lose ten"
        for each in (thing,) if thing else things or self._things_in_passing():
            self.recalled(each)
        if who and all(each.sure and each.kind in ("named", "me") for each in who):
            self.subjects = self.affected = self.seats(who)

    @phrase("[{who} | {_:targets} +1.5] {_:aside} [! {_:targets} +1] +1.2")
    def aside(self, who: Players = ()) -> None:
        """It must stand apart. Words that run on into a clause, or from one, may change its sense."""
        if self._is_about_previous(has_subject=bool(who)) or self._leads_into_following():
            raise Misread
        self.idle(who)

    @phrase("""
        <subject> [double] ~block [{blocked:targets}] [with {things}]
        {things} (~block | ~jump in front [of]) [{blocked:things}] +0.4
        {blocked:things} [is/are | ~get] blocked by {things} =passive
        <subject> ~put/~throw {things} in front [of {blocked:things}]
        <subject> ~block/~chump ({_:figure} [of them] | the {_:adjectives} one)
        any blocks/blockers | no damage [from/off {_:things} | to {_:whom} | ~get through]
        """)
    def block(
        self, who: Players = (), things: Things = (), blocked: Things = (), passive: bool = False
    ) -> None:
        """After "swing at Ben for four", it leaves open how much he takes."""
        after = self.following
        self.has_blocker |= bool(things) and self.clause.verb != "ing"
        # In "serra blocks the elves and kills it", "it" is what was blocked.
        is_then_hurt = bool(after and after.phrase in ("kill", "endanger") and after.verb == "third")
        self.idle(things=(*things, *blocked) if is_then_hurt != passive else (*blocked, *things))
        if self.blows and self.blows[-1].manner.dealt:
            self.unread()

    @phrase("""
        <subject> ~regenerate {_:targets} | {_:things} ~regenerate
        {_:things} (~get/~gain | have/has/is/are) indestructible/hexproof [<for_now>]
        [~go] back to the [command] zone
        """)
    def save(self, who: Players = ()) -> None:
        """After a move, it leaves open what the move has done."""
        if self.moves:
            self.unread()

    @phrase("<subject> (~put/~slap/~throw/~stick {thing} on/onto {_:thing} | ~give him/her/it {thing})")
    def equip(self, thing: Thing, who: Players = ()) -> None:
        """As in "put the boots on him". Any other card that is put on something may be aimed at it."""
        cards = self.cards.meant_by(thing.text or (self.last_thing or thing).text)
        if thing.is_bare or not cards or not all("Equipment" in card.subtypes for card in cards):
            raise Misread

    @phrase("on {owner} turn")
    def timing(self, owner: PlayerMention) -> None:
        """In any turn but this one, the rest of the line is a plan."""
        if not self._is_turn_of(owner):
            self.unread()

    @phrase("(except [for] | but +0.5 | but not | apart from) {whom} $")
    def exception(self, whom: Players) -> None:
        """The end of "everyone takes two except me", which the clause before has heeded."""
        if self.heeded is not self.clause:
            raise Misread

    @phrase("to save/protect/fizzle/dodge it/that/him/her")
    def purpose(self) -> None:
        """Why the line's first move is made. After any other, it may undo an earlier one."""
        if not (self.runs_on_from("aim", "blink") and self.previous and self.previous.start == 0):
            raise Misread

    @phrase("{player:name} +1.2")
    def address(self, player: PlayerMention) -> None:
        """A player who is spoken to: "Ben, you take four"."""
        if player.sure and not player.by_commander:
            self.addressed = self.seats((player,))
        else:
            self.unread()

    def _is_counted_by_previous(self, token: Thing) -> bool:
        is_first = token.text.startswith(self.texts[0]) and self.runs_on(self.previous, self.clause)
        return is_first and is_number(self.texts_of(self.previous)[-1])

    def _is_turn_of(self, owner: PlayerMention) -> bool:
        if owner.kind == "named":
            return any(map(self.has_turn, owner.seats))
        return self.is_own_turn == (owner.kind == "me")

    def _things_in_passing(self) -> Things:
        """What "it" may mean after this clause, though it takes no move: "equip the elves, it dies"."""
        runs = groupby(self.texts, self.cards.may_be_part_of_a_name)
        return tuple(Thing(" ".join(run), article="the") for is_name, run in runs if is_name)

    def _is_about_previous(self, *, has_subject: bool) -> bool:
        """As in "wrath is great"."""
        if not self.runs_on(self.previous, self.clause) or self.runs_on_from("idle", "aside"):
            return False
        return not may_run_on(self.texts, has_subject=has_subject)

    def _leads_into_following(self) -> bool:
        """As in "I love Thragtusk", "I hate to lose three" and "the answer is wrath"."""
        if not (following := self.following) or not self.runs_on(self.clause, following):
            return False
        if not _JOINTS.isdisjoint({self.texts[-1], self.words[following.start].text}):
            return True
        return not (following.stands_alone or following.phrase == "idle" or following.verb == "base")
