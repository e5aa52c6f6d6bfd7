"""Perfect matchings: a round in which everyone has one opponent."""

from collections.abc import Collection, Mapping

import rustworkx

Pair = tuple[int, int]


def cheapest_matching(players: Collection[int], costs: Mapping[Pair, int]) -> list[Pair] | None:
    """The keys of `costs` that pair everyone for the least in all, or None if none do."""
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    nodes = {player: graph.add_node(player) for player in players}
    ceiling = max(costs.values(), default=0) + 1
    graph.add_edges_from([(nodes[a], nodes[b], ceiling - cost) for (a, b), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    if 2 * len(matching) < len(players):
        return None
    pairs = [(graph[a], graph[b]) for a, b in matching]
    return sorted((a, b) if (a, b) in costs else (b, a) for a, b in pairs)
