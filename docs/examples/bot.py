"""Plays the game. Usage: python3 bot.py build/planetary-defense [OPTION...]"""

import json
import math
import sys
from subprocess import PIPE, Popen

call = [sys.argv[1], "simulate", "--pilot", "pipe", *sys.argv[2:]]
with Popen(call, stdin=PIPE, stdout=PIPE, text=True) as game:
    seen, throttle = dict[int, complex](), "cruise"
    for line in game.stdout or []:
        state = json.loads(line)
        if "outcome" in state:
            print(line, end="")
            break
        me = complex(state["satellite"]["x"], state["satellite"]["y"])
        kinds = {enemy["id"]: enemy["kind"] for enemy in state["enemies"]}
        small = [enemy for enemy in state["enemies"] if enemy["kind"] not in ("hulk", "mote")]
        threats = state["bombs"] + state["missiles"] + small
        now = {threat["id"]: complex(threat["x"], threat["y"]) for threat in threats}
        if any(event["type"] in ("turret_fired", "shell_fired") for event in state["events"]):
            throttle = "boost" if throttle == "cruise" else "cruise"  # any change dodges
        for gun in state["turrets"]:
            worth = {
                name: sum(30 if kinds.get(i) == "hulk" else 1 for i in mark["lit"])
                for name, mark in gun.get("marks", {}).items()
            }
            if worth and max(worth.values()) > worth[throttle] + 10:
                throttle = max(worth, key=worth.__getitem__)
        answer: dict[str, object] = {"throttle": throttle}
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
