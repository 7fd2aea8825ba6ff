"""`exchange.py COMMAND FILE [RULES]`, as .ci/languages runs it."""

import sys
from pathlib import Path

from tetris_core import Match, Opponent, Playthrough, Rules, Verifier

RULES = Rules("guideline")


def game(command: str, file: Path) -> Playthrough:
    if command == "load":
        return Playthrough.load(file.read_bytes(), *map(Rules, sys.argv[3:]))
    if command == "verify":
        return Verifier(RULES, 1, "dig", unmet_goal=True).verify(file.read_bytes())
    play = Playthrough(RULES, 1, "dig")
    opponent = Opponent(4, 1)
    for _ in range(2000):
        play.tick(opponent.input(play))
    file.write_bytes(play.save())
    return play


def match(command: str, file: Path) -> Match:
    if command == "verify-match":
        return Verifier(RULES, 1).verify_match(file.read_bytes(), 3)
    versus = Match(RULES, 1, 3)
    opponent = Opponent(5, 1)
    versus.aim(1, 0)
    while not versus.is_over:
        versus.tick(["right", opponent.input(versus.seat(1)), None])
    file.write_bytes(versus.save())
    return versus


if sys.argv[1].endswith("-match"):
    print("winner", match(sys.argv[1], Path(sys.argv[2])).winner)
else:
    play = game(sys.argv[1], Path(sys.argv[2]))
    print("pieces", play.pieces, "lines", play.lines, "score", play.score)
