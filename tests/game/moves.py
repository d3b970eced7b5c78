"""Random actions for every format, legal or not."""

from formats.commander import casting
from formats.commander.play import CommanderGame
from formats.commander.sources import sources
from formats.revolution import hunt, repeats
from formats.revolution.play import Revolution
from formats.sparks import emblem, fade, permanents, powers
from formats.sparks.play import Sparks
from formats.sparks.state import Permanent
from podjudge.cards.catalogue import Catalogue
from podjudge.game import counters, life, lobby, losing, rolling, turns
from podjudge.game.step import Phase

NAMES = ["Opt", "Ponder", "_*~`|" * 30, "A Very Long Name // And Its Back"]


def random_move(rng, game):
    """An action and when it is allowed. Its choices are made now, so it does the same each time it runs."""
    numbers = [seat.number for seat in game.state.seats]
    one, by = rng.choice(numbers), rng.choice(numbers)
    some = rng.sample(numbers, rng.randint(1, len(numbers)))
    amount, coin = rng.choice([1, 1, 2, 3, 7, 12, 21, 50]), rng.random() < 0.3
    counter = rng.choice(["poison", "monarch", "initiative", "cant-lose", "energy"])
    reason, source = rng.choice(list(losing.REASONS)), rng.choice([None, *game.damage_sources()])
    if (fall := game.state.fall) and coin:
        dispute = rng.choice([losing.still_alive, losing.fell_together])
        return lambda g: dispute(g, fall, some), Phase.UNFINISHED | Phase.OVER
    if game.question():
        return lambda g: hunt.choose_first(g, one), Phase.QUESTION
    moves = [
        lambda g: turns.end_turn(g),
        lambda g: turns.end_turn(g, extra=coin),
        lambda g: turns.set_turn(g, one),
        lambda g: life.change_life(g, some, amount if coin else -amount, by),
        lambda g: life.deal_damage(g, [one], amount, by, source, infect=coin and amount < 9, lifelink=coin),
        lambda g: counters.change_counter(g, [one], counter, -amount if coin else amount, by),
        lambda g: losing.eliminate(g, one, reason) if coin else losing.revive(g, one, amount),
        lambda g: rolling.roll(g, "3d6") if coin else lobby.reseat(g, None),
    ]
    if isinstance(game, Sparks):
        moves += _sparks_moves(rng, game, one, amount)
    if isinstance(game, CommanderGame):
        key, zone = rng.choice(sources(game)).key, rng.choice(list(game.zones))
        names = rng.sample(NAMES, rng.randint(1, 2))
        moves += [
            lambda g: g.name_commanders(one, names, Catalogue()),
            lambda g: casting.cast(g, key),
            lambda g: casting.move(g, key, zone),
        ]
    if isinstance(game, Revolution):
        named = repeats.ability(Catalogue(), one, rng.choice(NAMES), None, 1)
        moves += [lambda g: repeats.count(g, repeats.track(g, named), amount)] * 6
    return rng.choice(moves), Phase.PLAY


def _sparks_moves(rng, game, one, amount):
    ids = [permanent.id for seat in game.state.seats for permanent in seat.permanents] or [0]
    id, side, count = rng.choice(ids), rng.choice(["dark", "light"]), rng.randint(0, 5)
    entering = Permanent(
        card=rng.choice(NAMES),
        counters=count,
        full=count,
        printed=rng.random() < 0.3,
        robust=rng.random() < 0.2,
    )
    return [
        *[lambda g: permanents.enter(g, one, entering)] * 4,
        lambda g: permanents.remove(g, [id]),
        lambda g: permanents.adjust(g, id, count - 2),
        lambda g: permanents.move(g, id, one),
        lambda g: permanents.proliferate(g, [id]),
        lambda g: permanents.spend_bank(g, one, id, 1),
        lambda g: fade.tick(g, one, again=count == 0),
        lambda g: emblem.flip(g, g.state.active, amount),
        lambda g: emblem.override(g, one, side=side, bank=count),
        lambda g: emblem.draw_recovery(g, one, amount, count),
        lambda g: powers.bolas(g, one),
        lambda g: powers.despark(g, one),
    ]
