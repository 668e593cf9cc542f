"""Finds the facts that app/core/errors/explanations.toml needs to explain an error.

Each fact is certain, or it is left out. A name that ends in `_at` holds a line's number.
"""

from __future__ import annotations

import ast
import contextlib
import io
import sys
import types
from collections.abc import Iterable

import _hitlab_loops as loops
import _hitlab_values as values
from _hitlab_code import Code, Place
from _hitlab_imports import is_one_slip_from

Facts = dict[str, object]

MOST_VALUES = 4
QUESTIONS = {"input", "textinput"}
TAKE_TEXTS = {"int", "float", "eval", "str", "len", "print", "map", "filter"}
SHAPES = {"Circle", "Entry", "Image", "Line", "Oval", "Polygon", "Rectangle", "Text"}
USUAL_MODULES = {"math", "random", "time", "turtle", "sys", "graphics"}
LOOKALIKES = str.maketrans(  # Cyrillic letters, and the Latin ones that they look like
    "\u0430\u0435\u043e\u0440\u0441\u0443\u0445"
    "\u0410\u0412\u0415\u041a\u041c\u041d\u041e\u0420\u0421\u0422\u0425",
    "aeopcyxABEKMHOPCTX",
)
FUNCTIONS = (types.FunctionType, types.BuiltinFunctionType, types.MethodType)


def suggestion_for(error: BaseException) -> str:
    """Python's own "Did you mean". Before 3.12 only the printing of an error works it out."""
    if not isinstance(error, (NameError, AttributeError, ImportError)):
        return ""
    with contextlib.redirect_stderr(io.StringIO()) as printed:
        sys.__excepthook__(type(error), error, error.__traceback__)
    last_line = printed.getvalue().rstrip().rpartition("\n")[2].replace("\x1b[0m", "")
    return "".join(last_line.partition(". Did you ")[1:])


def called_name(node: ast.AST | None) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return str(getattr(function, "id", getattr(function, "attr", "")))


def is_a_number(text: object) -> bool:
    with contextlib.suppress(ValueError):
        return type(text) is str and float(text) - float(text) == 0
    return False


def is_joined_to_text(name: str, nodes: list[ast.expr]) -> bool:
    return any(
        isinstance(node, ast.BinOp)
        and name in loops.names_in(node)
        and any(type(getattr(part, "value", 0)) is str for part in ast.walk(node))
        for node in nodes
    )


def add_wrong_values(facts: Facts, code: Code, places: list[Place]) -> None:
    here = places[0]
    nodes = code.on_line(here.line)
    called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
    for call in nodes:  # what these are given is meant to be a text or a function
        if isinstance(call, ast.Call):
            takes_any = called_name(call) in TAKE_TEXTS or called_name(call).startswith("on")
            called |= {id(each) for each in call.args if takes_any}
            called |= {id(each.value) for each in call.keywords if each.arg in ("key", "fun")}
    for node in nodes:
        if isinstance(node, ast.Attribute) and id(node) not in called:
            owner = here.value_of(getattr(node.value, "id", ""))
            holder = owner if isinstance(owner, types.ModuleType) else type(owner)
            if any(isinstance(vars(each).get(node.attr), FUNCTIONS) for each in bases_of(holder)):
                facts.update(uncalled=ast.unparse(node), uncalled_at=here.line)
        if not isinstance(node, ast.Name) or id(node) in called:
            continue
        value = here.value_of(node.id)
        if is_a_number(value) and not is_joined_to_text(node.id, nodes):
            if made := code.maker_of(value, places, lambda it: called_name(it) in QUESTIONS):
                facts.update(typed=node.id, typed_at=made.lineno)
        elif isinstance(value, (*FUNCTIONS, type)):
            if made := code.maker_of(
                value, places, lambda it: type(it) in (ast.Attribute, ast.Name)
            ):
                fact = "unmade" if isinstance(value, type) else "uncalled"
                facts.update({fact: ast.unparse(made.value), fact + "_at": made.lineno})
        elif type(value) is tuple and len(value) == 1:
            if made := code.maker_of(value, places, lambda it: len(getattr(it, "elts", "")) == 1):
                facts.update(comma=node.id, comma_at=made.end_lineno)
        elif value is None:
            makers = list(code.assignments(node.id, here))
            if len(makers) == 1 and isinstance(makers[0].value, ast.Call):
                facts.update(nothing=node.id, nothing_at=makers[0].lineno)


def bases_of(holder: object) -> tuple[object, ...]:
    return holder.__mro__ if isinstance(holder, type) else (holder,)


def add_the_sequence(facts: Facts, code: Code, here: Place) -> None:
    indexed = {
        ast.unparse(n.value) for n in code.on_line(here.line) if isinstance(n, ast.Subscript)
    }
    name = indexed.pop() if len(indexed) == 1 else ""
    if isinstance(sequence := here.value_of(name), (list, str)):
        length = len(sequence)
        facts.update(
            {"sequence": name, "length": length, "last": length - 1} if length else {"empty": name}
        )


def known_names(here: Place) -> list[str]:
    return [*here.frame.f_locals, *here.frame.f_globals, *here.frame.f_builtins]


def add_where_it_is_set(facts: Facts, code: Code, here: Place, name: str) -> None:
    if any(
        name in loops.names_in(node)
        for node in code.nodes
        if isinstance(node, (ast.Delete, ast.comprehension))
    ) or any(
        name in (node.name, getattr(node, "asname", ""))
        for node in code.nodes
        if isinstance(node, (ast.alias, ast.ExceptHandler))
    ):
        return  # those make a name come and go
    setters = [
        node.lineno
        for node in code.nodes
        if isinstance(node, (ast.Name, ast.FunctionDef, ast.ClassDef, ast.arg))
        and name in (getattr(node, field, "") for field in ("id", "name", "arg"))
        and not isinstance(getattr(node, "ctx", None), ast.Load)
    ]
    function = code.function_at.get(here.line)
    owners = {
        line: code.function_at.get(line) or function_defined_at(code, line, name)
        for line in setters
    }
    outside = [line for line in setters if owners[line] is None]
    in_reach = [line for line in setters if owners[line] in (None, function) or name in code.shared]
    if function is not None and outside and name in here.frame.f_globals:
        facts["outside_at"] = min(outside)
    elif in_reach:
        facts["unset_at"] = min(in_reach)
    elif setters:
        facts.update(inside=getattr(owners[min(setters)], "name", ""), inside_at=min(setters))
    else:
        facts["module" if name in USUAL_MODULES else "never_set"] = name
        known = known_names(here)
        if len(name) > 2 and any(is_one_slip_from(each.lower(), name.lower()) for each in known):
            facts["misspelt"] = name


def add_a_cyrillic_letter(facts: Facts, name: str, known: Iterable[str]) -> None:
    """Only if a known name looks the same as the unknown one, and one of the two is all Latin."""
    latin = name.translate(LOOKALIKES)
    if not latin.isascii():
        return
    for twin in known:
        if twin != name and twin.translate(LOOKALIKES) == latin and latin in (name, twin):
            mixed = twin if name == latin else name
            place = next(at for at, letter in enumerate(mixed) if letter != latin[at])
            facts.update(cyrillic=mixed, cyrillic_place=place + 1)


def function_defined_at(code: Code, line: int, argument: str) -> ast.FunctionDef | None:
    """If that is one of its arguments."""
    function = code.function_at.get(line + 1)
    has_it = function is not None and any(each.arg == argument for each in function.args.args)
    return function if has_it else None


def add_about_a_library(facts: Facts, code: Code, here: Place, message: str) -> None:
    for node in code.on_line(here.line):
        if isinstance(node, ast.Call) and called_name(node) in SHAPES and node.args:
            first = node.args[0]
            value = (
                first.value
                if isinstance(first, ast.Constant)
                else here.value_of(ast.unparse(first))
            )
            is_ours = called_name(node) not in (getattr(n, "name", "") for n in code.nodes)
            if is_ours and (isinstance(first, ast.Tuple) or type(value) in (int, float, tuple)):
                facts["shape"] = called_name(node)
    start, _, colour = message.replace(' name "', ": ").rstrip('"').partition(": ")
    if start == "bad color sequence" and "colormode" not in loops.names:
        parts = [part.strip() for part in colour.strip("()[]").split(",")]
        if all(part.isdigit() and int(part) <= 255 for part in parts) and len(parts) == 3:
            facts["bright"] = max(map(int, parts))
    elif start in ("bad color string", "unknown color"):
        known = getattr(sys.modules.get("_hitlab_tk"), "COLOURS", ())
        slips = [each for each in known if is_one_slip_from(each, colour.lower().replace(" ", ""))]
        if len(slips) == 1 or (slips and slips[0].replace("gray", "grey") == slips[-1]):
            facts["nearest_colour"] = slips[0]


def facts_about(error: BaseException, code: Code, places: list[Place]) -> Facts:
    """`places` are the calls in the program's own file, the innermost first."""
    here, message = places[0], str(error)
    facts: Facts = {}
    known = ((name, here.value_of(name)) for name in code.names_on(here.line))
    shown = [(name, values.in_words(value)) for name, value in known if value is not ...]
    if words := [
        f"{name} is {text}" for name, text in shown if text and not text.startswith("turtle at")
    ][:MOST_VALUES]:
        facts["values"] = " and ".join(words).replace("\u2248", "about ")
    quoted = message.partition("'")[2].partition("'")[0]
    if isinstance(error, NameError):
        add_where_it_is_set(facts, code, here, quoted)
        add_a_cyrillic_letter(facts, quoted, known_names(here))
    elif isinstance(error, AttributeError):
        owner = getattr(error, "obj", None)  # from Python 3.10
        add_a_cyrillic_letter(facts, getattr(error, "name", None) or "", dir(owner))
    elif isinstance(error, ValueError) and is_a_number(quoted):
        facts["decimal"] = repr(quoted)
    add_wrong_values(facts, code, places)
    add_the_sequence(facts, code, here)
    add_about_a_library(facts, code, here, message)
    return facts
