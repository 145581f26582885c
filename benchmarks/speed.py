"""Start-up, memory and the time of a turn, through each interface, from outside the process.

    python -m benchmarks.speed

The messages are those of benchmarks/conversations, which nothing was trained or tuned on.
"""

import json
import os
import socket
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from http.client import HTTPConnection
from itertools import cycle, islice, product, takewhile
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen, run
from tempfile import TemporaryDirectory
from threading import get_ident
from typing import Protocol

import numpy as np
import psutil
import yaml

LADLE = str(Path(sys.executable).with_name("ladle"))
TOKEN = "benchmark"
# One round of a long conversation. Repeating it makes turn 1,000 the same work as turn 10.
ROUND = ["dinner with rice", "cheaper", "2", "why this one?", "lunch without onions"] * 2
LONGEST = "".join(f"On day {day} we had rice and beans, but no fish. " for day in range(100))[:4000]
BODIES = ["woman, 34, 162 cm, 58 kg", "man, 47, 183 cm, 96 kg", "woman, 71, 158 cm, 70 kg", "man, 25, 176 cm, 72 kg"]
NEEDS = ["No allergies", "I'm vegan", "I'm coeliac", "Ferritin 9, BP 150/95", "I have type 2 diabetes", "I have CKD 4"]

ROOM_NEEDS = ["No allergies", "I'm allergic to sesame", "I have high blood pressure", "I hate olives", "Ferritin 9"]
# One meal in a room: a message from each member, and last, the organiser's.
ROOM = [
    *("what's for dinner?", "how about something with rice?", "anything but fish", "+1", "I'd rather have pasta", "2"),
    *("I don't mind", "where do we stand?", "not keen on the first one", "something quicker", "1", "I'm out tonight"),
    *(
        "I'll have pasta as long as there's cheese",
        "why that one?",
        "3",
        "is this fair?",
        "1",
        "sounds good",
        "roll call",
    ),
    "let's go with 1",
]


class Send(Protocol):
    def __call__(self, user: str, text: str, **fields: str) -> None: ...


@contextmanager
def through_json_lines() -> Iterator[tuple[Send, int]]:
    with Popen([LADLE, "chat", "--json"], stdin=PIPE, stdout=PIPE, text=True) as process:

        def send(user: str, text: str, **fields: str) -> None:
            assert process.stdin and process.stdout
            print(json.dumps({"user": user, "text": text} | fields), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline()).get("error") != "failed", text

        yield send, process.pid


@contextmanager
def served() -> Iterator[tuple[int, int]]:
    """The port and the process's id."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with Popen([LADLE, "serve", "--port", str(port)], stdout=PIPE) as process:
        try:
            assert process.stdout and process.stdout.readline()
            yield port, process.pid
        finally:
            process.terminate()


@contextmanager
def through_http() -> Iterator[tuple[Send, int]]:
    with served() as (port, pid):
        connections = cache(lambda _thread: HTTPConnection("127.0.0.1", port))

        def send(user: str, text: str, **fields: str) -> None:
            connection = connections(get_ident())
            body = json.dumps({"user": user, "text": text} | fields)
            connection.request("POST", "/api/messages", body, {"Authorization": f"Bearer {TOKEN}"})
            response = connection.getresponse()
            assert response.read() and response.status == 200, text

        yield send, pid


def milliseconds(work: Callable[..., object], *arguments: object, **fields: str) -> float:
    start = time.perf_counter()
    work(*arguments, **fields)
    return (time.perf_counter() - start) * 1000


def measure(name: str, interface: Callable[[], AbstractContextManager[tuple[Send, int]]]) -> None:
    start = time.perf_counter()
    with interface() as (send, pid):
        send("first", "dinner")
        print(f"{name}\n  start to first reply     {time.perf_counter() - start:.1f} s")
        measure_turns(send, name)
        measure_searches(send, name)
        measure_room(send, name)
        if interface is through_http:
            measure_beside_plans(send)
        early, late = early_and_late_turns(send, name)
        longest = np.median([milliseconds(send, f"{name} long {number}", LONGEST) for number in range(5)])
        refusal = np.median([milliseconds(send, name, LONGEST * 100) for _ in range(5)])
        megabytes = psutil.Process(pid).memory_info().rss / 1e6
    print(f"  turn 10 and turn 1,000   {early:.1f} ms and {late:.1f} ms: {late / early:.2f} times")
    print(f"  4,000 characters         {longest:.0f} ms")
    print(f"  refusing 400,000         {refusal:.0f} ms")
    print(f"  memory afterwards        {megabytes:.0f} MB")


def measure_turns(send: Send, name: str) -> None:
    for path in sorted(Path(__file__).with_name("conversations").glob("*.yml")):
        turns = [
            milliseconds(send, text=str(turn["say"]), **sender(f"{name} {path.stem} {number}", turn))
            for number, conversation in enumerate(yaml.safe_load(path.read_text()))
            for turn in conversation["turns"]
        ]
        report(f"{len(turns)} turns, {path.stem}", turns)


def sender(conversation: str, turn: dict[str, str]) -> dict[str, str]:
    fields = {"user": conversation + turn.get("user", ""), "room": conversation + turn.get("room", "")}
    return {"name": turn.get("user", "me").capitalize()} | {k: v for k, v in fields.items() if k in {"user", *turn}}


def measure_room(send: Send, name: str) -> None:
    """Twenty members, each with a private chart, a liking and a rating, settle dinner on five days."""
    members = [f"{name} member {number}" for number in range(len(ROOM))]
    likings = cycle(["curry", "pasta", "soup", "mushrooms", "Mexican food", "lentils", "cheese"])
    for user, body, need, liking in zip(members, cycle(BODIES), cycle(ROOM_NEEDS), likings):
        for text in (f"{body}. {need}", f"I love {liking}", f"dinner with {liking}", "I cooked the first one, 5 stars"):
            send(user, text)
        send(user, "hello", room=name)
    days = (f"2027-03-0{day}T18:00:00Z" for day in range(1, 6))
    speakers = [*members[1:], members[0]]
    turns = [
        milliseconds(send, u, text, room=name, at=at) for at in days for u, text in zip(speakers, ROOM, strict=True)
    ]
    report("a room of twenty", turns)


def measure_searches(send: Send, name: str) -> None:
    """The turns that run the colony, for people of many sizes and needs."""
    people = {f"{name} chart {number}": told for number, told in enumerate(product(BODIES, NEEDS))}
    for user, told in people.items():
        send(user, ". ".join(told))
    for label, text in (("a food set", "which foods should I eat?"), ("a week's plan", "plan my week")):
        report(label, [milliseconds(send, user, text) for user in people])


def measure_beside_plans(send: Send) -> None:
    """One person's turns while another asks for one four-week plan after another."""
    with ThreadPoolExecutor(1) as pool:
        planning = pool.submit(lambda: [send(f"planner {number}", "plan 28 days") for number in range(4)])
        turns = [
            milliseconds(send, "bystander", text) for text in takewhile(lambda _: not planning.done(), cycle(ROUND))
        ]
        planning.result()
    report("turns beside a plan", turns)


def report(label: str, turns: list[float]) -> None:
    print(f"  {label:<24} median {np.median(turns):.0f} ms, p95 {np.percentile(turns, 95):.0f} ms")


def early_and_late_turns(send: Send, name: str) -> tuple[float, float]:
    """Turns 11 to 20 of ten new conversations, each timed beside the same turn, past 1,000, of one long one."""
    for text in islice(cycle(ROUND), 1000):
        send(f"{name} old", text)
    early, late = [], []
    for number in range(10):
        for text in ROUND:
            send(f"{name} young {number}", text)
        for text in ROUND:
            early.append(milliseconds(send, f"{name} young {number}", text))
            late.append(milliseconds(send, f"{name} old", text))
    return float(np.mean(early)), float(np.mean(late))


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ.update(LADLE_HOME=home, LADLE_API_TOKEN=TOKEN)
        run([LADLE, "train"], check=True, stdout=DEVNULL)
        measure("ladle chat --json", through_json_lines)
        measure("POST /api/messages", through_http)
        export = milliseconds(lambda: run([LADLE, "export", "recipes"], check=True, stdout=DEVNULL))
        print(f"ladle export recipes       {export / 1000:.1f} s")


if __name__ == "__main__":
    main()
