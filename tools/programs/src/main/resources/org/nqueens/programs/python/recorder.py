"""Sends back each call of a recursive function in the submission, with the variables that it can see."""

from __future__ import annotations

import ast
import collections
import glob
import inspect
import json
import numbers
import os
import sys
import types
from collections.abc import Callable

MOST_ITEMS = 150
MOST_LETTERS = 400
LARGEST = 2**62
CONTAINERS = (list, tuple, set, frozenset, collections.deque, bytearray, range)


class NotABoard(Exception):
    """A value is too large or too deep to be a board or a part of one."""


def recursive_names(files: list[str]) -> set[str]:
    """Finds the functions that can lead back to themselves, going by the names that each one mentions."""
    mentions: dict[str, set[str]] = collections.defaultdict(set)
    for file in files:
        with open(file, encoding="utf-8") as source:
            try:
                nodes = list(ast.walk(ast.parse(source.read())))
            except SyntaxError:
                continue
        for node in nodes:
            if isinstance(node, ast.FunctionDef):
                calls = [each.func for each in ast.walk(node) if isinstance(each, ast.Call)]
                mentions[node.name] |= {getattr(call, "id", getattr(call, "attr", "")) for call in calls}
    for _ in range(len(mentions)):
        for reached in mentions.values():
            reached.update(*[mentions[name] for name in reached if name in mentions])
    return {name for name, reached in mentions.items() if name in reached and name != "__init__"}


def plain(value: object, depth: int = 2) -> object:
    """Turns a value into JSON's types. It runs for every item of every variable at every call, so lists go first."""
    if type(value) is list and depth > 0 and len(value) <= MOST_ITEMS:
        return [
            item if type(item) is str and len(item) <= MOST_LETTERS or type(item) is int and -LARGEST < item < LARGEST
            else plain(item, depth - 1) for item in value]
    if hasattr(value, "tolist") and getattr(value, "size", 0) <= MOST_ITEMS**2:
        value = value.tolist()
    if value is None or isinstance(value, bool) or isinstance(value, str) and len(value) <= MOST_LETTERS:
        return value
    if isinstance(value, numbers.Real) and abs(float(value)) < LARGEST:
        return int(float(value)) if isinstance(value, float) and value.is_integer() else (
            value if isinstance(value, int) else str(value))
    if isinstance(value, dict) and list(value) == list(range(len(value))):
        value = list(value.values())
    elif isinstance(value, dict):
        value = [(*key, item)[:2] if isinstance(key, tuple) else (key, item) for key, item in value.items()]
    elif is_own(value):
        value = [field for field in vars(value).values() if isinstance(field, int)][:2]
    if depth == 0 or not isinstance(value, CONTAINERS) or len(value) > MOST_ITEMS:
        raise NotABoard
    return [plain(item, depth - 1) for item in value]


def is_own(value: object) -> bool:
    return hasattr(value, "__dict__") and type(value).__module__.partition(".")[0] not in sys.stdlib_module_names


def variables(frame: types.FrameType) -> dict[str, object]:
    """Lists a frame's own variables, the globals that its function uses, and the fields of the author's objects."""
    seen = dict(frame.f_locals)
    for name, value in frame.f_globals.items():
        if name in frame.f_code.co_names or isinstance(value, CONTAINERS) and not name.startswith("_"):
            seen.setdefault(name, value)
    for _ in range(2):
        for name, value in list(seen.items()):
            if is_own(value) and not hasattr(value, "tolist"):
                fields = {**vars(type(value)), **vars(seen.pop(name))}
                seen.update({f"{name}.{field}": item for field, item in fields.items() if field[:2] != "__"})
            elif isinstance(value, dict) and 0 < len(value) < 20 and all(isinstance(key, str) for key in value):
                seen.update({f"{name}.{key}": item for key, item in seen.pop(name).items()})
    found = {}
    for name, value in seen.items():
        if not callable(value) and not isinstance(value, (types.ModuleType, staticmethod, classmethod, property)):
            try:
                found[name] = plain(value)
            except (NotABoard, OverflowError):
                found[name] = None
    return found


def record_calls(send: Callable[[object, str], None], folder: str) -> None:
    """Starts recording, if that is asked for. With no recursive function, it counts the lines that are run."""
    calls_left = int(os.environ.get("NQUEENS_MOST_CALLS", "0"))
    files = glob.glob("**/*.py", recursive=True) if calls_left else []
    own = set(files) | {os.path.join(folder, file) for file in files}
    recursive = recursive_names(files)
    sent: dict[tuple[str, str], str] = {}
    started: dict[int, types.FrameType] = {}  # generators, which are entered again for each value
    lines = 0

    def on_call(frame: types.FrameType, event: str, result: object) -> None:
        nonlocal calls_left
        code = frame.f_code
        if code.co_name not in recursive or code.co_filename not in own or id(frame) in started:
            return
        depth, outer = 0, frame.f_back
        while outer is not None and event in ("call", "return"):
            depth, outer = depth + (outer.f_code is code), outer.f_back
        if event != "call" and (event != "return" or depth > 0):  # the last return shows what was left standing
            return
        if code.co_flags & inspect.CO_GENERATOR:
            started[id(frame)] = frame
        function = f"{'' if event == 'call' else '<'}{code.co_name}/{code.co_firstlineno}"
        changed = {}
        for name, value in variables(frame).items():
            text = json.dumps(value)
            if sent.get((function, name)) != text:
                sent[function, name] = text
                changed[name] = value
        caller = frame.f_back if depth and frame.f_back else frame
        send([function, depth, os.path.basename(caller.f_code.co_filename), caller.f_lineno, changed], "call")
        calls_left -= event == "call"
        if calls_left == 0:
            os._exit(0)

    def on_line(frame: types.FrameType, event: str, result: object) -> object:
        nonlocal lines
        lines += 1
        if lines & (lines - 1) == 0:
            send(["", 0, "", lines, {}], "call")
        if lines > 1 << 16:
            os._exit(0)
        return on_line if frame.f_code.co_filename in own else None

    if recursive:
        sys.setrecursionlimit(sys.getrecursionlimit() + 20)  # for the recorder's own calls
        sys.setprofile(on_call)
    elif calls_left:
        sys.settrace(on_line)  # type: ignore[arg-type]
