"""Marking statements in C++ and Java, whose syntax trees look alike here, so that a write can be given its line."""

from gridjudge.running.syntax import Editor, ancestors

LOOPS = ("for_statement", "for_range_loop", "enhanced_for_statement", "while_statement", "do_statement")
_BODIES = ("block", "compound_statement", "constructor_body")
_NO_ROOM = ("switch_rule", "init_statement", "ERROR")  # places where a block cannot stand in for a statement
_WRITES = ("assignment_expression", "update_expression")


def mark_statements(editor: Editor, probe: str) -> None:
    """Look before and after each statement. A change seen before one is of unknown origin, and gets line 0."""
    for statement in editor.find("expression_statement"):
        in_a_body = any(node.type in _BODIES for node in ancestors(statement))
        if in_a_body and not statement.has_error and statement.parent and statement.parent.type not in _NO_ROOM:
            editor.insert(statement.start_byte, f"{{ {probe}at(0); ")
            editor.insert(statement.end_byte, f" {probe}at({editor.line(statement)}); }}")
    for branch in editor.find("if_statement"):
        condition = branch.child_by_field_name("condition")
        if condition and any(editor.find(*_WRITES, under=condition)) and ";" not in editor.text(condition):
            editor.insert(condition.start_byte + 1, f"{probe}tested({editor.line(condition)}, !!(")
            editor.insert(condition.end_byte - 1, "))")
