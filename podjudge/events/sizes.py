"""How many pods a round has, and of what size."""

_PREFERRED = (4, 3, 5, 2, 6, 7, 8)


def pod_sizes(players: int, least: int, most: int) -> list[int]:
    """The largest first. They seat as many as the format allows; whoever is left over has a bye.

    Any number of pods of one size is better than a single pod of the next size in `_PREFERRED`.
    """
    costs = {size: (players + 1) ** rank for rank, size in enumerate(_PREFERRED) if least <= size <= most}
    splits: dict[int, tuple[int, list[int]]] = {0: (0, [])}
    for seated in range(1, players + 1):
        ways = [
            (splits[seated - size][0] + cost, [*splits[seated - size][1], size])
            for size, cost in costs.items()
            if seated - size in splits
        ]
        if ways:
            splits[seated] = min(ways)
    return sorted(splits[max(splits)][1], reverse=True)
