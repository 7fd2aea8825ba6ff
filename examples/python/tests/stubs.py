"""Copies the docstrings of the compiled module into its stub file, where editors look for them.

Run it after a change to the comments in src/, with the package and ruff installed.
"""

import ast
import inspect
import subprocess
import sys
import textwrap
from pathlib import Path

from tetris_core import _native

STUB = Path(__file__).parent.parent / "python" / "tetris_core" / "_native.pyi"


def docstring(of: object, indent: int) -> list[ast.stmt]:
    first, _, rest = inspect.cleandoc(of.__doc__ or "").partition("\n")
    if rest:
        first += "\n" + textwrap.indent(rest, " " * indent) + "\n" + " " * indent
    return [ast.Expr(ast.Constant(first))]


def documented(body: list[ast.stmt], owner: object, indent: int) -> list[ast.stmt]:
    result: list[ast.stmt] = []
    for node in body:
        if isinstance(node, ast.Expr):  # An earlier docstring.
            continue
        result.append(node)
        match node:
            case ast.ClassDef(name=name) if not name.startswith("_"):
                own = getattr(owner, name)
                node.body = docstring(own, indent + 4) + documented(node.body, own, indent + 4)
            case ast.FunctionDef(name=name) if not name.startswith("_"):
                node.body = docstring(getattr(owner, name), indent + 4)
            case ast.FunctionDef():
                node.body = [ast.Expr(ast.Constant(...))]
            case ast.AnnAssign(target=ast.Name(id=name)) if owner is not _native:
                result += docstring(getattr(owner, name), indent)
    return result


def renewed() -> ast.Module:
    stub = ast.parse(STUB.read_text("utf-8"))
    stub.body = documented(stub.body, _native, 0)
    return stub


if __name__ == "__main__":
    # Only the docstrings of classes and functions get their three quotes from `unparse`.
    lines = ast.unparse(renewed()).splitlines()
    for index, line in enumerate(lines):
        if line.lstrip().startswith(("'", '"')) and '"""' not in line:
            lines[index] = f'    """{ast.literal_eval(line.lstrip())}"""'
    STUB.write_text("\n".join(lines), "utf-8")
    for command in ["format"], ["check", "--fix"]:
        subprocess.run([sys.executable, "-m", "ruff", *command, "--quiet", STUB], check=True)
