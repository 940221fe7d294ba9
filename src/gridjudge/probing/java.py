"""Java: fields are read by reflection, and locals are handed to the probe where they are set."""

from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

from gridjudge.probing.statements import Wrapping, drivers, lines_of, loops, loops_around, mark_statements
from gridjudge.running.syntax import Editor

_PROBE = "GridjudgeProbe."


def probed(text: str, entry: str) -> Iterator[str]:
    probe = Path(__file__).with_name("GridjudgeProbe.java").read_text(encoding="utf-8")
    for thorough in (True, False):
        editor = Editor(text, "java")
        wrapping = Wrapping(editor)
        for number, loop, body in loops(editor):
            lines = lines_of(editor, loop)
            wrapping.add(body, f"{{ {_PROBE}head({number}); ", " }")
            wrapping.add(
                loop, f"try {{ {_PROBE}enter({number}); ", f" }} finally {{ {_PROBE}leave({number}, {lines}); }}"
            )
        if thorough:
            mark_statements(editor, wrapping, _PROBE)
        for name, method, allowed in _drivers(editor, entry):
            _open(editor, wrapping, name, method)
            if thorough:
                _hand_over_locals(editor, wrapping, method, allowed)
        wrapping.apply()
        classes = [node for node in editor.root.named_children if node.type == "class_declaration"]
        literals = ", ".join(f"{_name(editor, node)}.class" for node in classes)
        if any(node.type == "method_declaration" for node in editor.root.named_children):  # Java 25 makes up the class
            literals = f"{_PROBE}class.getEnclosingClass()"
        source = editor.result().replace("System.exit(", f"{_PROBE}exit(")
        yield f"{source}\n{probe.replace('/* CLASSES */', literals)}"


def _name(editor: Editor, node: Node) -> str:
    return editor.text(node.child_by_field_name("name"))


def _drivers(editor: Editor, entry: str) -> Iterator[tuple[str, Node, int]]:
    methods: dict[str, list[Node]] = {}
    for method in editor.find("method_declaration"):
        methods.setdefault(_name(editor, method), []).append(method)

    def calls(method: Node) -> Iterator[tuple[str, Node]]:
        return ((_name(editor, call), call) for call in editor.find("method_invocation", under=method))

    return drivers(methods, entry, calls)


def _handing(method: str, name: str) -> str:
    return f' {_PROBE}local("{method}:{name}", {name});'


def _parameters(editor: Editor, method: Node) -> list[str]:
    listed = method.child_by_field_name("parameters")
    return [_name(editor, node) for node in editor.find("formal_parameter", under=listed)] if listed else []


def _open(editor: Editor, wrapping: Wrapping, name: str, method: Node) -> None:
    if body := method.child_by_field_name("body"):
        own = "" if "static" in editor.text(method.named_children[0]).split() else f" {_PROBE}self(this);"
        wrapping.add(body.children[0], "", own + "".join(_handing(name, one) for one in _parameters(editor, method)))


def _hand_over_locals(editor: Editor, wrapping: Wrapping, method: Node, allowed: int) -> None:
    owner, names = _name(editor, method), set(_parameters(editor, method))
    for declaration in editor.find("local_variable_declaration", under=method):
        if declaration.parent and declaration.parent.type == "block" and loops_around(declaration) <= allowed:
            declarators = declaration.children_by_field_name("declarator")
            names.update(_name(editor, one) for one in declarators)
            handed = [_handing(owner, _name(editor, one)) for one in declarators if one.child_by_field_name("value")]
            wrapping.add(declaration, "", f"{''.join(handed)} {_PROBE}at({editor.line(declaration)});")
    for statement in editor.find("expression_statement", under=method):
        writes = editor.find("assignment_expression", "update_expression", under=statement)
        written = sorted(names & {editor.text(write.named_children[0]) for write in writes})
        if (
            written
            and "->" not in editor.text(statement)
            and statement.parent
            and statement.parent.type != "switch_rule"
        ):
            wrapping.add(statement, "", "".join(_handing(owner, name) for name in written))
