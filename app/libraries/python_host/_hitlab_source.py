"""Compiles a student's program and its neighbours, without changing what they do."""

from __future__ import annotations

import ast
import builtins
import importlib.abc
import importlib.machinery
import importlib.util
import os
import sys
from collections.abc import Sequence
from types import CodeType, ModuleType

import _hitlab_loops as loops
import _hitlab_stand_ins as stand_ins
import _hitlab_watching as watching
import _hitlab_world as world
import recorder
from _hitlab_code import Code
from _hitlab_imports import Imports


def let_the_end_through(nodes: list[ast.AST]) -> None:
    """`except:` round an input() would otherwise swallow the end of a run and ask for ever."""
    for node in nodes:
        if isinstance(node, ast.Try) and node.handlers:
            end = ast.Name("__hitlab_end__", ast.Load())
            handler = ast.ExceptHandler(end, None, [ast.Raise(None, None)])
            node.handlers.insert(0, ast.fix_missing_locations(ast.copy_location(handler, node)))


class Program(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """It also imports the program's neighbours, afresh for each run and without a __pycache__."""

    def __init__(self, path: str, library: str, scratch: str) -> None:
        self.folder, name = os.path.split(path)
        self.source = b""
        self.has_the_name_of_its_library = name == library + ".py"
        self.scratch = scratch
        self.filename = os.path.join(scratch, name)
        self.imports = Imports(self.folder)
        self.compiled: dict[tuple[str, bool, bool], CodeType] = {}  # also if traced, and hasty
        self.looked_up: Code | None = None
        self.neighbours: set[str] = set()
        sys.meta_path.insert(sys.meta_path.index(importlib.machinery.PathFinder), self)
        sys.modules["tkinter"] = None  # type: ignore[assignment]  # it would open real windows
        vars(builtins)["__hitlab_end__"] = recorder.EndOfRun

    def take_source(self, source: bytes) -> None:
        """Its neighbours are read again too."""
        self.source = source
        self.imports = Imports(self.folder)
        self.compiled.clear()
        self.looked_up = None
        importlib.invalidate_caches()

    def forget_last_run(self) -> None:
        while self.neighbours:
            sys.modules.pop(self.neighbours.pop(), None)

    def code(self, traced: bool) -> CodeType:
        version = (self.filename, traced, loops.is_hasty)
        if version not in self.compiled:
            self.refuse_as_python_would()
            self.compiled[version] = self.compile(self.filename, self.source, traced)
        return self.compiled[version]

    def to_look_up(self) -> Code:
        self.looked_up = self.looked_up or Code(self.source)
        return self.looked_up

    def refuse_as_python_would(self) -> None:
        if self.has_the_name_of_its_library:
            raise ImportError("this file has its library's name, so it imports itself. Rename it")
        try:
            importlib.util.decode_source(self.source)
        except (SyntaxError, UnicodeDecodeError):
            raise SyntaxError("Python cannot read this file's letters. Save it as UTF-8") from None

    def compile(self, filename: str, source: bytes, traced: bool) -> CodeType:
        tree = ast.parse(source, filename)
        nodes = list(ast.walk(tree))  # once, since a search for a cause compiles it many times
        if filename == self.filename:
            self.imports.check(tree, nodes)
            loops.find_loops(nodes)
            world.find_fixed_seeds(nodes if loops.names & {"seed", "Random"} else [])
        for node in nodes:
            stand_ins.put_them_in(node)
        if loops.is_hasty:
            loops.count_the_turns(nodes)
        let_the_end_through(nodes)
        tree = ast.fix_missing_locations(watching.watched(tree)) if traced else tree
        return compile(tree, filename, "exec", dont_inherit=True)

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        if path is not None and fullname.partition(".")[0] not in self.neighbours:
            return None
        spec = importlib.machinery.PathFinder.find_spec(fullname, path or [self.folder])
        if spec is not None and spec.origin is None:  # a plain folder yields to a real module
            if importlib.machinery.PathFinder.find_spec(fullname) is not None:
                return None
            self.neighbours.add(fullname)
        elif spec is not None and (spec.origin or "").endswith(".py"):
            spec.loader = self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        filename = module.__file__ or ""
        self.neighbours.add(module.__name__)
        # So that a file which it writes beside itself goes to the scratch folder.
        module.__file__ = os.path.join(self.scratch, os.path.basename(filename))
        version = (filename, False, loops.is_hasty)
        if version not in self.compiled:
            with open(filename, "rb") as file:
                self.compiled[version] = self.compile(filename, file.read(), traced=False)
        exec(self.compiled[version], vars(module))
