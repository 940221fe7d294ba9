"""Java: static fields are read by reflection, and locals are handed to the probe where they are set."""

from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

from gridjudge.probing.statements import mark_statements
from gridjudge.running.syntax import Editor

_PROBE = "GridjudgeProbe."
_SCALARS = ("integral_type", "floating_point_type", "boolean_type")


def probed(text: str) -> Iterator[str]:
    probe = Path(__file__).with_name("GridjudgeProbe.java").read_text(encoding="utf-8")
    for thorough in (True, False):
        editor = Editor(text, "java")
        classes = [node for node in editor.root.named_children if node.type == "class_declaration"]
        literals = ", ".join(f"{editor.text(node.child_by_field_name('name'))}.class" for node in classes)
        for method in editor.find("method_declaration"):
            _open(editor, method, literals)
            if thorough:
                _hand_over_locals(editor, method)
        if thorough:
            mark_statements(editor, _PROBE)
        for method in editor.find("method_declaration"):
            if (body := method.child_by_field_name("body")) and _name(editor, method) == "main":
                editor.insert(body.end_byte - 1, f"}} finally {{ {_PROBE}finish(); }}")
        yield f"{editor.result().replace('System.exit(', f'{_PROBE}exit(')}\n{probe}"


def _name(editor: Editor, node: Node) -> str:
    return editor.text(node.child_by_field_name("name"))


def _open(editor: Editor, method: Node, classes: str) -> None:
    body = method.child_by_field_name("body")
    if body and _name(editor, method) == "main":
        editor.insert(body.start_byte + 1, f"{_PROBE}start({classes}); try {{")
    elif body and "static" not in editor.text(method.named_children[0]):
        editor.insert(body.start_byte + 1, f"{_PROBE}self(this);")


def _hand_over_locals(editor: Editor, method: Node) -> None:
    def handing(name: str) -> str:
        return f'{_PROBE}local("{_name(editor, method)}:{name}", {name})'

    body = method.child_by_field_name("body")
    names = set()
    for declaration in editor.find("local_variable_declaration", under=method):
        kind = declaration.child_by_field_name("type")
        for declarator in declaration.children_by_field_name("declarator") if declaration.parent == body else ():
            name = _name(editor, declarator)
            if kind and (kind.type not in _SCALARS or declarator.child_by_field_name("dimensions")):
                names.add(name)
                if declarator.child_by_field_name("value"):
                    editor.insert(declaration.end_byte, f"{handing(name)}; {_PROBE}at({editor.line(declaration)});")
    for assignment in editor.find("assignment_expression", under=method):
        name, is_plain = editor.text(assignment.child_by_field_name("left")), editor.text(assignment.children[1]) == "="
        if name in names and is_plain and assignment.parent and assignment.parent.type == "expression_statement":
            editor.insert(assignment.end_byte, f"; {handing(name)}")
