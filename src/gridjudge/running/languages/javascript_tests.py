"""Takes a function's own tests out of a JavaScript file, by the rules of harnesses/python_own_tests.py."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.running.syntax import Editor

_DEFINITIONS = {
    *("function_declaration", "generator_function_declaration", "class_declaration", "method_definition"),
    *("arrow_function", "function_expression", "generator_function", "class"),
}
_NAMES = ("identifier", "shorthand_property_identifier", "shorthand_property_identifier_pattern")
_OF_READING, _EXIT = {"readFileSync", "stdin", "createInterface"}, "process.exit"


class OwnTests:
    """Its parts are the top-level statements, with each variable of a declaration apart."""

    def __init__(self, text: str, function: str) -> None:
        self._editor, self._function = Editor(re.sub(r"^#!", "//", text), "javascript"), function
        self._parts = list(self._top_level())
        definitions = (part for part in self._parts if not _acts(part) or function in self._made(part))
        self._inside = {name: self._used(part) for part in definitions for name in self._made(part)}
        self._tests = list(filter(self._is_test, self._parts))

    def defines_the_function(self) -> bool:
        return any(self._function in self._made(part) for part in self._parts)

    def reads_at(self) -> int | None:
        """The first line at which it surely reads input, which no judge gives to a function."""
        sure = (part for part in self._tests if part.type in ("variable_declarator", "expression_statement"))
        return next((self._editor.line(part) for part in sure if self._used(part) & _OF_READING), None)

    def without_them(self) -> str:
        present = {name for part in self._parts if part not in self._tests for name in self._made(part)}
        needed, doubtful = self._reached({self._function}) - present, set[str]()
        for part in self._parts:
            made, is_test = self._made(part), part in self._tests
            is_definition = self._function in made or _value(part).type in _DEFINITIONS | {"import_statement"}
            if is_test and not made & needed:
                self._editor.replace(part, f"gridjudge{part.start_byte} = 0" if _is_variable(part) else ";")
            elif is_test or (not is_definition and self._reached(self._used(part)) & doubtful):
                self._try(part)
            else:
                continue
            doubtful |= made
        return self._editor.result()

    def _try(self, part: Node) -> None:
        opening, closing = "try { ", " } catch {}"
        if _is_variable(part):
            opening, closing = "(() => { try { return (", "); } catch { return []; } })()"
        if not _is_variable(part) or _value(part) is not part:
            self._editor.insert(_value(part).start_byte, opening)
            self._editor.insert(_value(part).end_byte, closing)

    def _top_level(self) -> Iterator[Node]:
        for statement in self._editor.root.named_children:
            inner = statement.child_by_field_name("declaration") or statement
            if variables := list(filter(_is_variable, inner.named_children)):
                yield from variables
            elif inner.type != "export_statement":
                yield inner

    def _is_test(self, part: Node) -> bool:
        if not _acts(part) or self._function in self._made(part):
            return False
        return bool(self._reached(self._used(part)) & {self._function, _EXIT, *_OF_READING})

    def _names(self, node: Node | None) -> set[str]:
        return set(map(self._editor.text, self._editor.find(*_NAMES, under=node))) if node else set()

    def _made(self, part: Node) -> set[str]:
        assigned = () if _is_variable(part) else re.findall(r"^([\w$]+)\s*=(?!=)", self._editor.text(part))
        return self._names(part.child_by_field_name("name")).union(assigned)

    def _used(self, part: Node) -> set[str]:
        editor, value = self._editor, _value(part)
        binders = editor.find("variable_declarator", "for_in_statement", *_DEFINITIONS, under=value)
        bound = (
            one.child_by_field_name(field) for one in binders for field in ("name", "left", "parameters", "parameter")
        )
        members = {editor.text(node) for node in editor.find("property_identifier", "member_expression", under=value)}
        return self._names(value).difference(*map(self._names, bound)) | members & {_EXIT, *_OF_READING}

    def _reached(self, names: set[str]) -> set[str]:
        more = {inner for name in names for inner in self._inside.get(name, ())} - names
        return self._reached(names | more) if more else names


def _is_variable(node: Node) -> bool:
    return node.type == "variable_declarator"


def _value(part: Node) -> Node:
    return (part.child_by_field_name("value") if _is_variable(part) else None) or part


def _acts(node: Node) -> bool:
    """Whether it calls anything as the file is loaded."""
    if node.type in _DEFINITIONS:
        return False
    return node.type in ("call_expression", "new_expression") or any(map(_acts, node.named_children))
