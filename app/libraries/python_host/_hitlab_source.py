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
import _hitlab_watching as watching
import _hitlab_world as world
import recorder


class EndLetThrough(ast.NodeTransformer):
    """`except:` round an input() would otherwise swallow the end of a run and ask for ever."""

    def visit_Try(self, node: ast.Try) -> ast.Try:
        self.generic_visit(node)
        if node.handlers:
            end = ast.Name("__hitlab_end__", ast.Load())
            node.handlers.insert(0, ast.ExceptHandler(end, None, [ast.Raise(None, None)]))
        return node


class Program(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """It also imports the program's neighbours, afresh for each run and without a __pycache__."""

    def __init__(self, path: str, library: str, scratch: str) -> None:
        self.folder, name = os.path.split(path)
        self.source = b""
        self.has_the_name_of_its_library = name == library + ".py"
        self.scratch = scratch
        self.filename = os.path.join(scratch, name)
        self.lacks_names_of: str | None = None
        self.compiled: dict[tuple[str, bool], CodeType] = {}
        self.neighbours: set[str] = set()
        sys.meta_path.insert(sys.meta_path.index(importlib.machinery.PathFinder), self)
        sys.modules["tkinter"] = None  # type: ignore[assignment]  # it would open real windows
        vars(builtins)["__hitlab_end__"] = recorder.EndOfRun

    def take_source(self, source: bytes) -> None:
        """Its neighbours are read again too."""
        self.source = source
        self.lacks_names_of = None
        self.compiled.clear()
        importlib.invalidate_caches()

    def forget_last_run(self) -> None:
        while self.neighbours:
            sys.modules.pop(self.neighbours.pop(), None)

    def code(self, traced: bool) -> CodeType:
        if (self.filename, traced) not in self.compiled:
            self.refuse_as_python_would()
            self.compile(self.filename, self.source, traced)
        return self.compiled[self.filename, traced]

    def refuse_as_python_would(self) -> None:
        if self.has_the_name_of_its_library:
            raise ImportError("this file has its library's name, so it imports itself. Rename it")
        try:
            importlib.util.decode_source(self.source)
        except (SyntaxError, UnicodeDecodeError):
            raise SyntaxError("Python cannot read this file's letters. Save it as UTF-8") from None

    def compile(self, filename: str, source: bytes, traced: bool) -> None:
        tree = ast.parse(source, filename)
        if filename == self.filename:
            self.drop_idle_imports(tree)
            world.find_fixed_seeds(tree)
            loops.find_loops(tree)
        tree = EndLetThrough().visit(watching.watched(tree) if traced else tree)
        self.compiled[filename, traced] = compile(
            ast.fix_missing_locations(tree), filename, "exec", dont_inherit=True
        )

    def can_import(self, name: str) -> bool:
        if name in sys.modules:
            return sys.modules[name] is not None
        return importlib.util.find_spec(name) is not None

    def drop_idle_imports(self, tree: ast.Module) -> None:
        """Editors add imports that nobody uses, of packages that only their author has."""
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}

        def is_needed(module: str, alias: ast.alias) -> bool:
            package = module.partition(".")[0]
            if (alias.asname or alias.name.partition(".")[0]) in used or package == "__future__":
                return True
            if alias.name == "*" and not self.can_import(package):
                self.lacks_names_of = package
                return False
            return alias.name == "*" or self.find_spec(package, None) is not None

        for place, node in enumerate(tree.body):
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                module = getattr(node, "module", None)
                node.names = [each for each in node.names if is_needed(module or each.name, each)]
                tree.body[place] = node if node.names else ast.copy_location(ast.Pass(), node)

    def lack_behind(self, error: BaseException) -> str | None:
        """What this computer lacks, if that may have caused the error."""
        if isinstance(error, ModuleNotFoundError) and error.name in ("tkinter", "_tkinter"):
            return "Hitlab cannot follow a program that uses tkinter itself"
        if isinstance(error, ModuleNotFoundError):
            return f"it imports {error.name}, which this computer's Python does not have"
        if isinstance(error, NameError) and self.lacks_names_of:
            return f"{error}; it may come from {self.lacks_names_of}, which is not available"
        return None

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
        if (filename, False) not in self.compiled:
            with open(filename, "rb") as file:
                self.compile(filename, file.read(), traced=False)
        exec(self.compiled[filename, False], vars(module))
