"""Every regular expression in a source file, and the methods that it is used with."""

import ast
import re
from collections.abc import Mapping

_FLAGS_AT = {"compile": 1, "match": 2, "fullmatch": 2, "search": 2, "findall": 2, "finditer": 2}
_FLAGS_AT |= {"split": 3, "sub": 4, "subn": 4}
_ANY_USE = {"search", "fullmatch"}


def patterns_in(source, namespace):
    """Line, pattern and methods. The pattern is None if it cannot be known before the code runs."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        renamed = isinstance(node, ast.alias) and node.name == "re" and node.asname
        if renamed or (isinstance(node, ast.ImportFrom) and node.module == "re"):
            yield node.lineno, None, set()
    for statement in tree.body:
        calls = [node for node in ast.walk(statement) if _is_call_of(node, _FLAGS_AT)]
        match statement:
            case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)) if calls:
                if compiled := list(_held_in(namespace[name])):
                    methods = _uses(name, tree) if compiled == [namespace[name]] else _ANY_USE
                    yield from ((statement.lineno, pattern, methods) for pattern in compiled)
                    calls = [call for call in calls if call.func.attr != "compile"]
        for call in calls:
            yield call.lineno, _evaluated(call, namespace), _methods(call.func.attr)


def _is_call_of(node, functions):
    match node:
        case ast.Call(func=ast.Attribute(value=ast.Name("re"), attr=function)):
            return function in functions
    return False


def _held_in(value):
    if isinstance(value, re.Pattern):
        yield value
    elif isinstance(value, Mapping | list | tuple | set | frozenset):
        for each in value.items() if isinstance(value, Mapping) else value:
            yield from _held_in(each)


def _methods(attribute):
    if attribute in ("match", "fullmatch"):
        return {attribute}
    return {"compile": _ANY_USE, "pattern": set()}.get(attribute, {"search"})


def _uses(name, tree):
    """A pattern that is public, or is handed on, may be used in any way."""
    reads = [
        n for n in ast.walk(tree) if isinstance(n, ast.Name) and n.id == name and type(n.ctx) is ast.Load
    ]
    called = [n.attr for n in ast.walk(tree) if isinstance(n, ast.Attribute) and n.value in reads]
    if len(called) < len(reads) or not name.startswith("_"):
        return _ANY_USE
    return set().union(*map(_methods, called))


class _PlainWords(ast.NodeTransformer):
    """Whatever an f-string puts through `re.escape` is plain words, which have no loops."""

    def visit_FormattedValue(self, node):
        if any(ast.unparse(part) == "re.escape" for part in ast.walk(node.value)):
            return ast.Constant("some words")
        return node


def _evaluated(call, namespace):
    flags = call.args[_FLAGS_AT[call.func.attr] :] + [k.value for k in call.keywords if k.arg == "flags"]
    arguments = [ast.unparse(_PlainWords().visit(part)) for part in (call.args[0], *flags)]
    try:
        return eval(f"re.compile({', '.join(arguments)})", dict(namespace))
    except NameError:
        return None
