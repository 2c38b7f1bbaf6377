"""Walks to the nearest coin until none is left, then to the finish.

Each leg is a shortest path, but the order of the coins is seldom the best. See what that costs:

    grademaze run examples/greedy/solvemaze.py
"""

import sys
from collections import deque


def nearest(walls, steps, source, wanted, finish):
    """Breadth-first search: the closest wanted cell and the moves to it, or None."""
    entered_by = list(walls)  # A wall counts as entered already.
    entered_by[source] = "start"
    queue = deque([source])
    while queue:
        cell = queue.popleft()
        if cell in wanted:
            return cell, moves_to(cell, source, entered_by, steps)
        if cell == finish:
            continue  # Stepping on the finish ends the game, so no path leads through it.
        for move, step in steps.items():
            neighbour = cell + step
            if not entered_by[neighbour]:
                entered_by[neighbour] = move
                queue.append(neighbour)
    return None


def moves_to(cell, source, entered_by, steps):
    moves = []
    while cell != source:
        moves.append(entered_by[cell])
        cell -= steps[entered_by[cell]]
    return moves[::-1]


def legs(rows):
    """Yields the moves from each stop to the next."""
    # One string of cells inside an extra wall, so that the search needs no bounds checks.
    columns = max(len(row) for row in rows)
    stride = columns + 1
    wall = "X" * stride
    tiles = wall + "".join(row.ljust(columns) + "X" for row in rows) + wall
    walls = [tile == "X" for tile in tiles]
    steps = {"U": -stride, "D": stride, "L": -1, "R": 1}
    here = 2 * stride
    finish = (len(rows) - 1) * stride + columns - 1
    coins = {cell for cell, tile in enumerate(tiles) if tile == "O"}

    while coins and (found := nearest(walls, steps, here, coins, finish)):
        here, moves = found
        coins.remove(here)
        yield moves
    if found := nearest(walls, steps, here, {finish}, finish):
        yield found[1]


if __name__ == "__main__":
    for leg in legs(sys.stdin.read().rstrip().splitlines()):
        # Moves that are flushed still count if the time runs out.
        print("\n".join(leg), flush=True)
