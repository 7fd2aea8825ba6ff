"""`exchange.py record|verify FILE` or `exchange.py load FILE [RULES]`, as .ci/languages runs it."""

import sys
from pathlib import Path

from tetris_core import Opponent, Playthrough, Rules, Verifier

command, file, rules = sys.argv[1], Path(sys.argv[2]), Rules("guideline")
if command == "record":
    play, opponent = Playthrough(rules, 1, "dig"), Opponent(4, 1)
    for _ in range(2000):
        play.tick(opponent.input(play))
    file.write_bytes(play.save())
elif command == "load":
    play = Playthrough.load(file.read_bytes(), *map(Rules, sys.argv[3:]))
else:
    play = Verifier(rules, 1, "dig", unmet_goal=True).verify(file.read_bytes())
print("pieces", play.pieces, "lines", play.lines, "score", play.score)
