"""Runs a submitted file with the names that LeetCode supplies, and with seeded random numbers.

FILE list                             makes a notebook plain Python; sends back its syntax error or its functions
FILE main ARGUMENT...                 runs it as a program
FILE old                              runs it with the input() of Python 2, unless Python 2 would refuse its syntax
FILE call STATEMENT FUNCTION SIZE...  calls a function for each size, and sends back each result
"""

from __future__ import annotations

import ast
import builtins
import importlib.util
import json
import linecache
import os
import random
import sys
import time
import traceback
import types
from collections.abc import Iterable

from jupyter_cells import CELL, NOT_RUN, as_python
from recorder import record_calls

DEFINITIONS = (ast.Import, ast.ImportFrom, ast.ClassDef, ast.FunctionDef)
LEETCODE_MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools operator "
    "io sys json typing"
).split()
SEED = int(os.environ.get("NQUEENS_SEED", "0"))


def send(value: object, key: str = "returned") -> None:
    def as_json(other: object) -> object:
        if hasattr(other, "tolist"):
            return other.tolist()
        return list(other) if isinstance(other, Iterable) else str(other)

    line = json.dumps({key: value}, default=as_json, ensure_ascii=False, separators=(",", ":"))
    with open(os.environ["NQUEENS_REPLIES"], "a", encoding="utf-8") as replies:
        replies.write(line + "\n")


def leetcode_names(module: ast.Module) -> dict[str, object]:
    """Finds the names that the file uses without giving them a value, among those that LeetCode imports."""
    names = [node for node in ast.walk(module) if isinstance(node, ast.Name)]
    given = {node.id for node in names if isinstance(node.ctx, ast.Store)} | set(dir(builtins))
    for node in ast.walk(module):
        given |= {getattr(node, field, None) or "" for field in ("name", "asname", "arg")}
    wanted = {node.id for node in names} - given
    found: dict[str, object] = {}
    for name in reversed(LEETCODE_MODULES):  # where two have the same name, the later import wins
        if wanted:
            library = importlib.import_module(name)
            offered = {**vars(library), name: library}
            found.update({each: offered[each] for each in wanted & offered.keys()})
            wanted -= offered.keys()
    return found


def make_repeatable(text: str) -> None:
    """Seeds the generators, also against a later seed from the clock, and skips pauses that are meant for a viewer."""
    seed = random.Random.seed

    def seed_again(generator: random.Random, a: object = None, version: int = 2) -> None:
        from_clock = a is None or isinstance(a, (int, float)) and a > 1e9 and abs(a / time.time() - 1) < 0.01
        seed(generator, random.getrandbits(64) if from_clock else a, version)  # type: ignore[arg-type]

    random.seed(SEED)
    setattr(random.Random, "seed", seed_again)  # noqa: B010
    setattr(random, "seed", lambda a=None, version=2: seed_again(vars(random)["_inst"], a, version))  # noqa: B010
    setattr(time, "sleep", lambda seconds: None)  # noqa: B010
    if "numpy" in text and "random" in text and importlib.util.find_spec("numpy"):
        importlib.import_module("numpy").random.seed(SEED)


def takes_one_argument(node: ast.FunctionDef, in_class: bool) -> bool:
    static = any(getattr(decorator, "id", "") == "staticmethod" for decorator in node.decorator_list)
    given = len(node.args.args) - (in_class and not static)
    return given >= 1 and given - len(node.args.defaults) <= 1 and not node.name.startswith("__")


def is_python_3(node: ast.AST) -> bool:
    """Tells whether Python 2 would refuse it, as it does an f-string, a type hint, or print with sep or end."""
    newer = isinstance(node, (ast.JoinedStr, ast.NamedExpr, ast.Nonlocal, ast.YieldFrom))
    is_keyword = isinstance(node, ast.keyword) and node.arg in ("sep", "end")
    return newer or bool(getattr(node, "annotation", None)) or is_keyword


def describe(statements: list[ast.stmt]) -> dict[str, object]:
    functions = []
    for number, statement in enumerate(statements):
        owner, body = (statement.name, statement.body) if isinstance(statement, ast.ClassDef) else ("", [statement])
        for node in body:
            if isinstance(node, ast.FunctionDef) and takes_one_argument(node, owner != ""):
                functions.append([str(number), f"{owner}.{node.name}".lstrip(".")])
    others = [node for each in statements if not isinstance(each, DEFINITIONS) for node in ast.walk(each)]
    is_program = any(isinstance(node, ast.Call) for node in others)
    return {"functions": functions, "isProgram": is_program, "interpreter": sys.executable}


def run_program(module: ast.Module, text: str, file: str, names: dict[str, object]) -> None:
    """Runs the statements. As Jupyter does, it shows the value of one that ends a notebook's cell."""
    cells = [number for number, line in enumerate(text.split("\n"), 1) if line == CELL]
    if not cells:
        exec(compile(module, file, "exec", dont_inherit=True), names)
        return
    names["display"] = print
    for statement, end in zip(module.body, [later.lineno for later in module.body[1:]] + [sys.maxsize]):
        if end == sys.maxsize or any(statement.lineno < cell < end for cell in cells):
            if isinstance(statement, ast.Expr) and not isinstance(statement.value, ast.Constant):
                exec(compile(ast.Interactive([statement]), file, "single", dont_inherit=True), names)
                continue
        exec(compile(ast.Module([statement], []), file, "exec", dont_inherit=True), names)


def define(statements: list[ast.stmt], chosen: ast.stmt, file: str, names: dict[str, object]) -> None:
    """Runs the definitions and assignments, but no demonstration, and no other definition of the chosen name."""
    for statement in statements:
        if statement is not chosen and getattr(statement, "name", None) == getattr(chosen, "name", ""):
            continue
        if isinstance(statement, (*DEFINITIONS, ast.Assign, ast.AnnAssign, ast.Try)):
            try:
                exec(compile(ast.Module([statement], []), file, "exec", dont_inherit=True), names)
            except (Exception, SystemExit):
                if isinstance(statement, DEFINITIONS):
                    raise


def call(target: object, function: str, size: int) -> object:
    if isinstance(target, type):
        wants_size = getattr(getattr(vars(target).get("__init__"), "__code__", None), "co_argcount", 1) == 2
        target = getattr(target(size) if wants_size else target(), function)
    assert callable(target)
    return target(size)


def run(file: str, mode: str, *arguments: str) -> None:
    with open(file, encoding="utf-8") as source:
        text = source.read()
    if mode == "list" and file.lower().endswith(".ipynb.py"):
        with open(file, "w", encoding="utf-8") as source:
            source.write(text := as_python(text))
    try:
        compile(text, file, "exec", dont_inherit=True)
    except SyntaxError as error:
        message = f"{file}, line {error.lineno}: {type(error).__name__}: {error.msg}\n    {(error.text or '').strip()}"
        send({"error": message, "minorVersion": sys.version_info.minor})
        return
    module = ast.parse(text, file)
    if mode == "list":
        send(describe(module.body))
        return
    name = "submission" if mode == "call" else "__main__"
    sys.modules[name] = types.ModuleType(name)
    names = vars(sys.modules[name])
    names.update(leetcode_names(module), __file__=file)
    make_repeatable(text)
    sys.path[0] = os.path.dirname(os.path.abspath(file))
    sys.argv = [file, *arguments] if mode == "main" else [file]
    if mode == "old":
        if any(map(is_python_3, ast.walk(module))):
            sys.exit(1)
        setattr(builtins, "input", lambda prompt="": ast.literal_eval(sys.stdin.readline()))  # noqa: B010
    if mode != "call":
        record_calls(send)
        run_program(module, text, file, names)
        return
    chosen = module.body[int(arguments[0])]
    with open(os.devnull, "w") as sys.stdout:
        define(module.body, chosen, file, names)
    sys.stdout = sys.__stdout__
    record_calls(send)
    for size in arguments[2:]:
        send(call(names[getattr(chosen, "name", "")], arguments[1].rpartition(".")[2], int(size)))


if __name__ == "__main__":
    harness = sys.modules[__name__]  # keeps this module alive once the submission has taken its name
    try:
        run(*sys.argv[1:])
    except Exception as failure:
        frames = traceback.extract_tb(failure.__traceback__)
        own = [frame for frame in frames if os.path.dirname(frame.filename) != os.path.dirname(__file__)] or frames
        lines = traceback.format_list(own[-3:]) + traceback.format_exception_only(type(failure), failure)
        not_run = "".join(linecache.getlines(own[-1].filename)).partition(NOT_RUN)[2]
        if not_run and isinstance(failure, NameError):
            lines[-1] = f"Jupyter, to run {not_run.splitlines()[0]}. Without it, {failure}\n"
        sys.stderr.write("".join(lines).replace(os.getcwd() + os.sep, ""))
        sys.exit(1)
