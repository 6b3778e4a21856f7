"""Runs a submitted file with the names that LeetCode supplies, and with seeded random numbers.

FILE list                             makes a notebook plain Python; sends back its syntax error or its functions
FILE main ARGUMENT...                 runs it as a program
FILE call FUNCTION SIZE...            calls a function for each size, and sends back each result
"""

from __future__ import annotations

import ast
import builtins
import importlib.util
import json
import os
import random
import sys
import time
import traceback
import types
from collections.abc import Iterable

from jupyter_cells import CELL, as_python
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


def takes_a_number(node: ast.FunctionDef, in_class: bool) -> bool:
    """Tells whether it needs one argument, and neither indexes that, loops over it, nor takes its length."""
    static = any(getattr(decorator, "id", "") == "staticmethod" for decorator in node.decorator_list)
    given = node.args.args[in_class and not static:]
    if not given or len(given) - len(node.args.defaults) > 1 or node.name.startswith("__"):
        return False
    containers: list[ast.expr] = []
    for use in ast.walk(node):
        if isinstance(use, ast.Subscript):
            containers.append(use.value)
        elif isinstance(use, (ast.For, ast.comprehension)):
            containers.append(use.iter)
        elif isinstance(use, ast.Call) and getattr(use.func, "id", "") == "len":
            containers += use.args
    return all(getattr(each, "id", "") != given[0].arg for each in containers)


def describe(statements: list[ast.stmt]) -> dict[str, object]:
    functions = {}  # by the name at the margin, whose last definition is the one that Python keeps
    for statement in statements:
        owner, body = (statement.name, statement.body) if isinstance(statement, ast.ClassDef) else ("", [statement])
        functions[getattr(statement, "name", "")] = [
            f"{owner}.{node.name}".lstrip(".")
            for node in body
            if isinstance(node, ast.FunctionDef) and takes_a_number(node, owner != "")
        ]
    others = [node for each in statements if not isinstance(each, DEFINITIONS) for node in ast.walk(each)]
    is_program = any(isinstance(node, ast.Call) for node in others)
    names = list(dict.fromkeys(name for defined in functions.values() for name in defined))
    return {"functions": names, "isProgram": is_program, "interpreter": sys.executable}


def run_program(module: ast.Module, text: str, file: str, names: dict[str, object]) -> None:
    """Runs the statements. As Jupyter does, it shows the value of one that ends a cell, but for a semicolon."""
    lines = text.split("\n")
    cells = [number for number, line in enumerate(lines, 1) if line == CELL]
    if not cells:
        exec(compile(module, file, "exec", dont_inherit=True), names)
        return
    names["display"] = print
    for statement, end in zip(module.body, [later.lineno for later in module.body[1:]] + [sys.maxsize]):
        if end == sys.maxsize or any(statement.lineno < cell < end for cell in cells):
            after = lines[(statement.end_lineno or 1) - 1].encode()[statement.end_col_offset:]
            is_shown = isinstance(statement, ast.Expr) and not isinstance(statement.value, ast.Constant)
            if is_shown and not after.lstrip().startswith(b";"):
                exec(compile(ast.Interactive([statement]), file, "single", dont_inherit=True), names)
                continue
        exec(compile(ast.Module([statement], []), file, "exec", dont_inherit=True), names)


def define(statements: list[ast.stmt], file: str, names: dict[str, object]) -> dict[str, BaseException]:
    """Runs the definitions and assignments, but no demonstration. Returns why each name that got no value did not."""
    failures: dict[str, BaseException] = {}
    for statement in statements:
        if isinstance(statement, (*DEFINITIONS, ast.Assign, ast.AnnAssign, ast.Try)):
            try:
                exec(compile(ast.Module([statement], []), file, "exec", dont_inherit=True), names)
            except (Exception, SystemExit) as failure:
                if isinstance(statement, DEFINITIONS):
                    raise
                for node in ast.walk(statement):
                    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                        failures[node.id] = first_cause(failure, failures)
    return failures


def first_cause(failure: BaseException, failures: dict[str, BaseException]) -> BaseException:
    """A name that is missing because "n = int(input())" got no input is no fault of the line that uses it."""
    missing = str(failure) if isinstance(failure, NameError) else ""
    return next((cause for name, cause in failures.items() if f"'{name}'" in missing), failure)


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
        send({"error": message, "version": sys.version.split()[0]})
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
    if mode != "call":
        record_calls(send)
        run_program(module, text, file, names)
        return
    with open(os.devnull, "w") as sys.stdout:
        failures = define(module.body, file, names)
    sys.stdout = sys.__stdout__
    record_calls(send)
    for size in arguments[1:]:
        try:
            send(call(names[arguments[0].partition(".")[0]], arguments[0].rpartition(".")[2], int(size)))
        except NameError as failure:
            raise first_cause(failure, failures) from None


if __name__ == "__main__":
    harness = sys.modules[__name__]  # keeps this module alive once the submission has taken its name
    try:
        run(*sys.argv[1:])
    except Exception as failure:
        frames = traceback.extract_tb(failure.__traceback__)
        own = [frame for frame in frames if os.path.dirname(frame.filename) != os.path.dirname(__file__)] or frames
        lines = traceback.format_list(own[-3:]) + traceback.format_exception_only(type(failure), failure)
        if own[-1].filename.lower().endswith(".ipynb.py") and isinstance(failure, NameError):
            lines[-1] = f"Jupyter, or its cells in another order. Run from the top, {failure}\n"
        sys.stderr.write("".join(lines).replace(os.getcwd() + os.sep, ""))
        sys.exit(1)
