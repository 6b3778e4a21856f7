"""Turns a notebook into plain Python. No line moves, and Python's parser tells its own lines from Jupyter's."""

from __future__ import annotations

import ast
import re
import textwrap

CELL = "# %% cell"
NOT_RUN = "# only Jupyter runs "

# A command that measures or wraps the Python after it, which is then simply run.
AROUND_PYTHON = r"%(?:time|timeit|prun|capture)\b(?:\s+-[nr]\s*\d+)*\s*"
COMMAND = re.compile(rf"(\s*)([\w.,() ]+=\s*)?(?:{AROUND_PYTHON}([^-\s].*)|[%!?].*|\S+\?\s*|pip3?\s+install.*)")


def as_python(notebook: str) -> str:
    cells = re.split(f"(?m)^{CELL}\n", notebook)[1:]
    return "".join(f"{CELL}\n" + "\n".join(without_commands(textwrap.dedent(cell))) for cell in cells)


def without_commands(cell: str) -> list[str]:
    if re.match(rf"\s*%{AROUND_PYTHON}", cell):
        cell = cell.replace("%%", "# ", 1)
    lines = cell.split("\n")
    if cell.lstrip().startswith("%%"):  # any other cell magic owns its cell
        return [line and NOT_RUN + line for line in lines]
    while True:
        try:
            ast.parse("\n".join(lines))
            return lines
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
        command = COMMAND.fullmatch(lines[at])
        if not command:
            return lines
        lines[at] = command.expand(r"\1\2\3") if command[3] else f"{command[1]}pass  {NOT_RUN}{lines[at].lstrip()}"
        while NOT_RUN in lines[at] and lines[at].endswith("\\"):
            at += 1
            lines[at] = lines[at] and NOT_RUN + lines[at]
