"""Runs a submitted file with the names that LeetCode supplies.

FILE list                             names the functions that take one argument, and "main" if it is a program
FILE main ARGUMENT...                 runs it as a program
FILE call STATEMENT FUNCTION SIZE...  calls a function for each size, and prints each result as JSON
"""
import ast
import json
import os
import sys
import traceback
import types

DEFINITIONS = (ast.Import, ast.ImportFrom, ast.ClassDef, ast.FunctionDef)
PRELUDE = """
from typing import *
from collections import Counter, defaultdict, deque
from copy import deepcopy
from functools import lru_cache, reduce
from itertools import chain, combinations, permutations, product
import collections, copy, functools, itertools, math, sys
"""


def takes_one_argument(node, in_class):
    if not isinstance(node, ast.FunctionDef):
        return False
    static = any(getattr(decorator, "id", "") == "staticmethod" for decorator in node.decorator_list)
    given = len(node.args.args) - (in_class and not static)
    return given >= 1 and given - len(node.args.defaults) <= 1 and not node.name.startswith("__")


def list_entries(statements):
    for number, statement in enumerate(statements):
        in_class = isinstance(statement, ast.ClassDef)
        for node in statement.body if in_class else [statement]:
            if takes_one_argument(node, in_class):
                print(number, statement.name if in_class else "", node.name)
    if any(isinstance(node, ast.Call) for s in statements if not isinstance(s, DEFINITIONS) for node in ast.walk(s)):
        print("main")


def define(statements, chosen, file, names):
    """Runs the definitions and assignments, but no demonstration, and no later definition of the chosen name."""
    for statement in statements:
        if statement is not chosen and getattr(statement, "name", None) == chosen.name:
            continue
        if isinstance(statement, DEFINITIONS + (ast.Assign, ast.AnnAssign, ast.Try)):
            try:
                exec(compile(ast.Module([statement], []), file, "exec"), names)
            except (Exception, SystemExit):
                if isinstance(statement, DEFINITIONS):
                    raise


def as_json(value):
    return value.tolist() if hasattr(value, "tolist") else list(value) if hasattr(value, "__iter__") else str(value)


def call(chosen, function, sizes, names):
    for size in map(int, sizes):
        target = names[chosen.name]
        if isinstance(chosen, ast.ClassDef):
            wants_size = getattr(getattr(target.__init__, "__code__", None), "co_argcount", 1) == 2
            target = getattr(target(size) if wants_size else target(), function)
        result = json.dumps(target(size), default=as_json, ensure_ascii=False, separators=(",", ":"))
        print("\n{{mark}}" + result, flush=True)


def run(file, mode, *arguments):
    with open(file, encoding="utf-8") as source:
        module = ast.parse(source.read(), file)
    program = compile(module, file, "exec")
    sys.path.insert(0, os.path.dirname(os.path.abspath(file)))
    name = "__main__" if mode == "main" else "submission"
    sys.modules[name] = types.ModuleType(name)
    names = vars(sys.modules[name])
    names["__file__"] = file
    if mode == "list":
        list_entries(module.body)
    elif mode == "main":
        sys.argv = [file, *arguments]
        exec(PRELUDE, names)
        exec(program, names)
    else:
        sys.argv = [file]
        exec(PRELUDE, names)
        chosen = module.body[int(arguments[0])]
        with open(os.devnull, "w") as sys.stdout:
            define(module.body, chosen, file, names)
        sys.stdout = sys.__stdout__
        call(chosen, arguments[1], arguments[2:], names)


if __name__ == "__main__":
    harness = sys.modules[__name__]  # keeps this module alive once the submission has taken its name
    try:
        run(*sys.argv[1:])
    except SyntaxError as error:
        sys.exit(f"{error.filename}, line {error.lineno}: SyntaxError: {error.msg}\n    {(error.text or '').strip()}")
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if not frame.filename.endswith(".harness.py")]
        sys.stderr.write("".join(traceback.format_list(own[-3:]) + traceback.format_exception_only(type(error), error)))
        sys.exit(1)
