"""Plays the game. Usage: python3 bot.py build/planetary-defense [OPTION...]"""

import json
import math
import sys
from subprocess import PIPE, Popen

call = [sys.argv[1], "simulate", "--pilot", "pipe", *sys.argv[2:]]
with Popen(call, stdin=PIPE, stdout=PIPE, text=True) as game:
    seen, fired = dict[int, complex](), 0
    for line in game.stdout or []:
        state = json.loads(line)
        if "outcome" in state:
            print(line, end="")
            break
        me = complex(state["satellite"]["x"], state["satellite"]["y"])
        threats = state["bombs"] + state["missiles"] + state["enemies"]
        now = {threat["id"]: complex(threat["x"], threat["y"]) for threat in threats}
        fired += sum(event["type"] == "turret_fired" for event in state["events"])
        answer: dict[str, object] = {"throttle": ["brake", "boost"][fired % 2]}  # any change dodges
        if both := now.keys() & seen.keys():
            nearest = min(both, key=lambda i: abs(now[i] - me))
            velocity = (now[nearest] - seen[nearest]) * 120  # ticks a second
            seconds = abs(now[nearest] - me) / 1000  # a shot's speed
            lead = now[nearest] + velocity * seconds - me
            answer["aim"] = math.atan2(lead.imag, lead.real)
            answer["fire"] = not state["shots"] and seconds < 0.4
        seen = now
        reply = {"choose": 0} if "offer" in state else answer
        print(json.dumps(reply), file=game.stdin, flush=True)
sys.exit(game.returncode)
