"""C++ without a debugger: templates walk each variable, and the names of members come from the syntax tree."""

import itertools
import re
from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

from gridjudge.probing.statements import Wrapping, drivers, lines_of, loops, loops_around, mark_statements
from gridjudge.running.syntax import Editor

FLAGS = ("-O0", "-fno-access-control")
_PROBE = "::gridjudge_probe::"
_LIBRARY_MEMBERS = ("first", "second")


def probed(text: str, entry: str) -> Iterator[str]:
    probe = Path(__file__).with_name("probe.hpp").read_text(encoding="utf-8")
    for statements, local_variables in ((True, True), (False, True), (False, False)):
        editor = Editor(text, "cpp")
        wrapping = Wrapping(editor)
        for declaration in (node for node in editor.root.named_children if node.type == "declaration"):
            wrapping.add(declaration, "", _enlisting(editor, "", declaration))
        if local_variables:
            _enlist_locals(editor, wrapping, entry)
        for number, loop, body in loops(editor):
            wrapping.add(body, f"{{ {_PROBE}head({number}); ", " }")
            wrapping.add(loop, f"{{ {_PROBE}Loop gridjudge_loop({number}, {lines_of(editor, loop)}); ", " }")
        if statements:
            mark_statements(editor, wrapping, _PROBE)
        wrapping.apply()
        for callee in (call.child_by_field_name("function") for call in editor.find("call_expression")):
            if callee and editor.text(callee) in ("exit", "std::exit"):
                editor.replace(callee, f"{_PROBE}leave")
        members = " ".join(f"EACH({name})" for name in dict.fromkeys((*_LIBRARY_MEMBERS, *_members(editor))))
        yield f"#define GRIDJUDGE_MEMBERS(EACH) {members}\n{probe}\n#line 1\n{editor.result()}"


def _declared(editor: Editor, declarator: Node | None) -> tuple[str, int] | None:
    """The variable's name and how many array dimensions it has, or None for a function or a reference."""
    dimensions = 0
    while declarator and declarator.type in ("init_declarator", "array_declarator", "pointer_declarator"):
        dimensions += declarator.type == "array_declarator"
        declarator = declarator.child_by_field_name("declarator")
    is_variable = declarator and declarator.type in ("identifier", "field_identifier")
    return (editor.text(declarator), dimensions) if is_variable else None


def _members(editor: Editor) -> Iterator[str]:
    for field in editor.find("field_declaration"):
        yield from (
            found[0] for node in field.children_by_field_name("declarator") if (found := _declared(editor, node))
        )


def _last_name(editor: Editor, node: Node | None) -> str:
    """`run`, of `game.run` or `Game::run`."""
    return re.split(r"\W", editor.text(node))[-1]


def _enlist_locals(editor: Editor, wrapping: Wrapping, entry: str) -> None:
    def calls(function: Node) -> Iterator[tuple[str, Node]]:
        for call in editor.find("call_expression", under=function):
            yield _last_name(editor, call.child_by_field_name("function")), call

    functions: dict[str, list[Node]] = {}
    for function in editor.find("function_definition"):
        if signature := next(editor.find("function_declarator", under=function), None):
            functions.setdefault(_last_name(editor, signature.child_by_field_name("declarator")), []).append(function)
    for name, function, allowed in drivers(functions, entry, calls):
        for declaration in editor.find("declaration", under=function):
            in_a_block = declaration.parent and declaration.parent.type == "compound_statement"
            if (
                in_a_block
                and loops_around(declaration) <= allowed
                and (enlisting := _enlisting(editor, name, declaration))
            ):
                wrapping.add(declaration, "", f"{enlisting} {_PROBE}at({editor.line(declaration)});")
        _enlist_parameters(editor, wrapping, name, function)


def _enlist_parameters(editor: Editor, wrapping: Wrapping, name: str, function: Node) -> None:
    """Only those that are copies: the caller holds the others."""
    signature, body = function.child_by_field_name("declarator"), function.child_by_field_name("body")
    if signature and body and body.type == "compound_statement":
        parameters = editor.find("parameter_declaration", under=signature)
        copies = [node for node in parameters if not re.search(r"[\[*&]", editor.text(node))]
        wrapping.add(body.children[0], "", "".join(_enlisting(editor, name, node) for node in copies))


def _enlisting(editor: Editor, function: str, declaration: Node) -> str:
    if declaration.has_error or not declaration.child_by_field_name("type"):
        return ""
    statements = []
    for declarator in declaration.children_by_field_name("declarator"):
        # `vector<int> row(n)` reads as a function, and only the compiler can tell.
        is_call_like = declarator.type == "function_declarator" and function
        if found := _declared(editor, declarator.child_by_field_name("declarator") if is_call_like else declarator):
            name, dimensions = found
            # An array's sizes are taken with sizeof, since a variable-length one cannot be passed to a template.
            levels = [name + "[0]" * depth for depth in range(dimensions + 1)]
            sizes = ", ".join(f"sizeof({outer}) / sizeof({inner})" for outer, inner in itertools.pairwise(levels))
            label = f"{function}:{name}" if function else name
            statements.append(
                f' {_PROBE}Variable gridjudge_{declarator.start_byte}("{label}", {levels[-1]}, {{{sizes}}});'
            )
    return "".join(statements)
