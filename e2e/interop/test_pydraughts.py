"""Another program, pydraughts, replays what `crowncap pdn` writes."""

import os
import random
import subprocess
import unittest
from pathlib import Path

from draughts import Board, Move
from draughts.PDN import PDNReader

BINARY = os.environ.get(
    "CROWNCAP", Path(__file__).parents[2] / "target/release/crowncap"
)


def random_game(variant, rng):
    """The routes of a game in full, and the position after each."""
    board, routes, positions = Board(variant), [], []
    while not board.is_over() and len(routes) < 70:
        move = rng.choice(board.legal_moves())
        routes.append(
            ("x" if move.has_captures else "-").join(
                square(variant, n) for n in move.steps_move
            )
        )
        board.push(move)
        positions.append(board.fen)
    return routes, positions


def square(variant, number):
    """pydraughts numbers Russian and Brazilian squares along the rows from a1."""
    if variant in ("english", "standard"):
        return str(number)
    rank, nth = divmod(number - 1, 4)
    return f"{'abcdefgh'[2 * nth + rank % 2]}{rank + 1}"


class Exports(unittest.TestCase):
    def test_pydraughts_replays_exports_of_each_variant_that_it_plays(self):
        rng = random.Random(1)
        for variant in ["english", "russian", "brazilian", "standard"]:
            rule_set = "international" if variant == "standard" else variant
            games = [random_game(variant, rng) for _ in range(10)]
            text = "".join(
                f'[White "A \\"{n}\\""]\n{" ".join(routes)} *\n'
                for n, (routes, _) in enumerate(games)
            )
            command = [BINARY, "pdn", "--rules", rule_set, "-"]
            export = subprocess.run(
                command, input=text, text=True, capture_output=True, check=True
            )

            read = PDNReader(pdn_text=export.stdout).games
            self.assertEqual([game.variant for game in read], [variant] * len(games))
            for game, (_, positions) in zip(read, games, strict=True):
                board, replayed = Board(variant), []
                for move in game.moves:
                    # pydraughts' Move lacks the colon that PDN 3.0 requires in Russian.
                    self.assertNotIn("x" if variant == "russian" else ":", move)
                    board.push(Move(board, pdn_move=move.replace(":", "x")))
                    replayed.append(board.fen)
                self.assertEqual(replayed, positions)
