"""C++ without a debugger: templates walk each variable, and the names of members come from the syntax tree."""

import itertools
from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

from gridjudge.probing.statements import LOOPS, mark_statements
from gridjudge.running.syntax import Editor, ancestors

FLAGS = ("-O0", "-fno-access-control")
_PROBE = "::gridjudge_probe::"
_SCALARS = ("primitive_type", "sized_type_specifier")
_LIBRARY_MEMBERS = ("first", "second")


def probed(text: str) -> Iterator[str]:
    probe = Path(__file__).with_name("probe.hpp").read_text(encoding="utf-8")
    for statements, local_variables in ((True, True), (False, True), (False, False)):
        editor = Editor(text, "cpp")
        for function, declaration in _declarations(editor):
            if local_variables or not function:
                _enlist(editor, function, declaration, statements)
        if statements:
            mark_statements(editor, _PROBE)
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


def _declarations(editor: Editor) -> Iterator[tuple[str, Node]]:
    """Globals, and the locals of main and of what it calls. Deeper functions only hold scratch values."""
    yield from (("", node) for node in editor.root.named_children if node.type == "declaration")
    functions = {}
    for function in editor.root.named_children:
        if function.type == "function_definition" and (signature := function.child_by_field_name("declarator")):
            functions[editor.text(signature.child_by_field_name("declarator"))] = function
    calls = editor.find("call_expression", under=functions["main"]) if "main" in functions else ()
    for name in dict.fromkeys(("main", *(editor.text(call.child_by_field_name("function")) for call in calls))):
        for node in editor.find("declaration", under=functions[name]) if name in functions else ():
            loops = sum(outer.type in LOOPS for outer in ancestors(node))
            if node.parent and node.parent.type == "compound_statement" and loops <= (name == "main"):
                yield name, node


def _enlist(editor: Editor, function: str, declaration: Node, marked: bool) -> None:
    kind = declaration.child_by_field_name("type")
    for declarator in declaration.children_by_field_name("declarator") if kind and not declaration.has_error else ():
        # `vector<int> row(n)` reads as a function, and only the compiler can tell.
        is_call_like = declarator.type == "function_declarator" and function
        found = _declared(editor, declarator.child_by_field_name("declarator") if is_call_like else declarator)
        if not found or (kind and kind.type in _SCALARS and not found[1] and "*" not in editor.text(declarator)):
            continue
        name, dimensions = found
        # An array's sizes are taken with sizeof, since a variable-length one cannot be passed to a template.
        levels = [name + "[0]" * depth for depth in range(dimensions + 1)]
        sizes = ", ".join(f"sizeof({outer}) / sizeof({inner})" for outer, inner in itertools.pairwise(levels))
        label = f"{function}:{name}" if function else name
        enlisting = f' {_PROBE}Variable gridjudge_{declarator.start_byte}("{label}", {levels[-1]}, {{{sizes}}});'
        looking = f" {_PROBE}at({editor.line(declaration)});" if function and marked else ""
        editor.insert(declaration.end_byte, enlisting + looking)
