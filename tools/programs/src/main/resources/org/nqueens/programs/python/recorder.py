"""Sends back each call of a recursive function in the submission, or each line, with the variables that it can see."""

from __future__ import annotations

import ast
import collections
import functools
import glob
import inspect
import json
import numbers
import os
import sys
import types
from collections.abc import Callable, Iterator

MOST_ITEMS = 150
MOST_LETTERS = 400
MOST_LINES = 5000
LARGEST = 2**62
FOLDER = os.getcwd()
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


def plain(value: object, depth: int) -> object:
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
    if isinstance(value, dict) and all(type(key) is int and 0 <= key < MOST_ITEMS for key in value):
        value = [value.get(index) for index in range(max(value, default=-1) + 1)]
    elif isinstance(value, dict):
        value = [(*key, item)[:2] if isinstance(key, tuple) else (key, item) for key, item in value.items()]
    elif is_own(value):
        value = [field for field in vars(value).values() if isinstance(field, int)][:2]
    if depth == 0 or not isinstance(value, CONTAINERS) or len(value) > MOST_ITEMS:
        raise NotABoard
    return [plain(item, depth - 1) for item in value]


def is_own(value: object) -> bool:
    return hasattr(value, "__dict__") and is_own_module(type(value).__module__)


@functools.lru_cache(maxsize=None)
def is_own_module(name: str) -> bool:
    file = getattr(sys.modules.get(name), "__file__", None)
    return file is not None and os.path.join(FOLDER, file).startswith(FOLDER + os.sep)


def variables(frame: types.FrameType, depth: int) -> dict[str, object]:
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
                found[name] = plain(value, depth)
            except (NotABoard, OverflowError):
                found[name] = None
    return found


def frames_from(frame: types.FrameType | None) -> Iterator[types.FrameType]:
    while frame is not None:
        yield frame
        frame = frame.f_back


def depth_of(frame: types.FrameType) -> int:
    """Counts the calls of a frame's function that have not returned, less its own."""
    return sum(outer.f_code is frame.f_code for outer in frames_from(frame.f_back))


def place_of(frame: types.FrameType) -> tuple[str, int]:
    return os.path.basename(frame.f_code.co_filename), frame.f_lineno


class Recorder:
    """Follows the submission's own frames, and stops the process when it has seen as much as was asked for."""

    def __init__(self, send: Callable[[object, str], None], most_calls: int, lines_after: int) -> None:
        files = glob.glob("**/*.py", recursive=True)
        # The file that is run keeps the name that it was given, with slashes. One that is imported has its full path.
        self.own = {file.replace(os.sep, "/") for file in files} | {os.path.abspath(file) for file in files}
        self.recursive = recursive_names(files)
        self.reply = send
        self.most_calls, self.lines_after = most_calls, lines_after
        self.calls = self.lines = 0
        self.sent: dict[tuple[str, str], str] = {}
        self.started: dict[int, types.FrameType] = {}  # generators, which are entered again for each value
        self.last_place = ("", 0)

    def send(self, *fields: object) -> None:
        self.reply(fields, "call")

    def on_call(self, frame: types.FrameType, event: str, result: object) -> object:
        code = frame.f_code
        if code.co_filename not in self.own:
            return None
        if code.co_name in self.recursive and id(frame) not in self.started:
            if code.co_flags & inspect.CO_GENERATOR:
                self.started[id(frame)] = frame
            if self.lines_after < 0:
                self.send_call(frame)
            self.calls += 1
            if self.calls == self.most_calls:
                os._exit(0)
        return self.on_line if self.lines_after >= 0 else None if self.recursive else self.count_line

    def send_call(self, frame: types.FrameType) -> None:
        function = f"{frame.f_code.co_name}/{frame.f_code.co_firstlineno}"
        changed = {}
        for name, value in variables(frame, 2).items():
            text = json.dumps(value)
            if self.sent.get((function, name)) != text:
                self.sent[function, name] = text
                changed[name] = value
        depth = depth_of(frame)
        self.send(function, depth, *place_of(frame.f_back if depth and frame.f_back else frame), changed)

    def count_line(self, frame: types.FrameType, event: str, result: object) -> object:
        self.lines += 1
        if self.lines & (self.lines - 1) == 0:
            self.send("", 0, "", self.lines, {})
        if self.lines > 1 << 16:
            os._exit(0)
        return self.count_line

    def on_line(self, frame: types.FrameType, event: str, result: object) -> object:
        """Sends a line, the line that a recursive call comes back to, or the Boolean that another function returns."""
        code = frame.f_code
        is_expression = code.co_name.startswith("<") and code.co_name != "<module>"
        if self.calls < self.lines_after or is_expression and (event != "line" or place_of(frame) == self.last_place):
            return self.on_line
        if event == "line":
            self.send_line(frame)
        elif event == "return" and code.co_name in self.recursive:
            if frame.f_back and frame.f_back.f_code.co_filename in self.own:
                self.send_line(frame.f_back)
        elif event == "return" and type(result).__name__ in ("bool", "bool_"):  # the second is NumPy's
            self.send(code.co_name, self.level_of(frame), str(result), ",".join(code.co_varnames[:code.co_argcount]))
        return self.on_line

    def send_line(self, frame: types.FrameType) -> None:
        self.last_place = place_of(frame)
        shown = {name: value for name, value in variables(frame, 3).items() if not name.startswith((".", "__"))}
        self.send(frame.f_code.co_name, depth_of(frame), *self.last_place, shown, self.level_of(frame))
        self.lines += 1
        if self.lines == MOST_LINES:
            os._exit(0)

    def level_of(self, frame: types.FrameType) -> int:
        return sum(outer.f_code.co_filename in self.own for outer in frames_from(frame))


def record_calls(send: Callable[[object, str], None]) -> None:
    """Starts recording, if that is asked for. With no recursive function, it counts the lines that are run."""
    most_calls = int(os.environ.get("NQUEENS_MOST_CALLS", "0"))
    if most_calls:
        sys.setrecursionlimit(sys.getrecursionlimit() + 20)  # for the recorder's own calls
        recorder = Recorder(send, most_calls, int(os.environ["NQUEENS_LINES_AFTER"]))
        sys.settrace(recorder.on_call)  # type: ignore[arg-type]
