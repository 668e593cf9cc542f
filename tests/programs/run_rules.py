"""Calls the functions of a game's rules.py, and prints what each compared and returned.

Usage: run_rules.py RULES CALLS. CALLS holds one call a line, in JSON. An object in its arguments
has its keys as attributes, and a key such as "left()" is a method that returns the value.
"""

import ast
import json
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

SIGNS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}


class Watcher(ast.NodeTransformer):
    """Turns `a < b` into `_compared(line, "<", a, b, a < b)`. No side of one has an effect."""

    def __init__(self, source: str) -> None:
        self.lines = source.splitlines()

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        line = ast.Constant(self.lines[node.lineno - 1].strip())
        sign = ast.Constant(SIGNS[type(node.ops[0])])
        arguments = [line, sign, node.left, node.comparators[0], node]
        return ast.Call(ast.Name("_compared", ast.Load()), arguments, [])


def as_object(fields: dict[str, Any]) -> SimpleNamespace:
    made = SimpleNamespace()
    for key, value in fields.items():
        is_method = key.endswith("()")
        setattr(made, key.removesuffix("()"), (lambda held=value: held) if is_method else value)
    return made


def main() -> None:
    source = Path(sys.argv[1]).read_text(encoding="utf-8")
    comparisons: list[list[Any]] = []
    draws: list[int] = []

    def compared(line: str, sign: str, left: Any, right: Any, result: bool) -> bool:
        comparisons.append([line, left, sign, right, result])
        return result

    rules: dict[str, Any] = {"_compared": compared}
    watched = ast.fix_missing_locations(Watcher(source).visit(ast.parse(source)))
    exec(compile(watched, "rules.py", "exec"), rules)
    rules["randrange"] = lambda count: draws.pop(0) % count

    for line in Path(sys.argv[2]).read_text(encoding="utf-8").splitlines():
        call = json.loads(line, object_hook=as_object)
        comparisons.clear()
        draws[:] = call.draws
        function = getattr(rules[call.mistake], call.name) if call.mistake else rules[call.name]
        result = function(*call.arguments)
        print(json.dumps({"result": result, "comparisons": comparisons}, default=vars))


if __name__ == "__main__":
    main()
