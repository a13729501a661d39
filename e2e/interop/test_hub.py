"""pydraughts' Hub client plays whole games with `crowncap engine --protocol hub`."""

import unittest

from draughts import WHITE, Board
from draughts.engine import HubEngine, Limit
from test_pydraughts import BINARY

CLOCK_SECONDS = 5.0
INCREMENT_SECONDS = 0.05


class HubGames(unittest.TestCase):
    def start_engine(self, level: str) -> HubEngine:
        engine = HubEngine([str(BINARY), "engine", "--protocol", "hub"])
        self.addCleanup(engine.p.communicate)
        self.addCleanup(engine.quit)
        self.assertEqual(engine.id["name"], "Crowncap")
        engine.configure({"variant": "normal", "level": level, "seed": "1"})
        engine.init()
        return engine

    def test_master_on_a_clock_beats_easy_with_legal_moves(self) -> None:
        master, easy = self.start_engine("master"), self.start_engine("easy")
        board, seconds_left = Board("standard"), CLOCK_SECONDS
        while not board.is_over():
            if board.turn == WHITE:
                limit = Limit(time=seconds_left, inc=INCREMENT_SECONDS)
                result = master.play(board, limit, ponder=False)
                # The engine's own time, since pydraughts takes longer to read a move.
                seconds_left += INCREMENT_SECONDS - result.info["time"]
                self.assertGreater(seconds_left, 0)
                last_score = result.info["score"]
            else:
                result = easy.play(board, Limit(depth=1), ponder=False)
            legal_moves = [move.board_move for move in board.legal_moves()]
            self.assertIn(result.move.board_move, legal_moves)
            board.push(result.move)
        self.assertEqual(board.winner(), WHITE)
        self.assertEqual(last_score, {"win": 1})
