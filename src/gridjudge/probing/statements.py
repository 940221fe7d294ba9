"""What C++ and Java share, since their syntax trees look alike: loops, statements, and the functions that drive."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from tree_sitter import Node

from gridjudge.running.syntax import Editor, ancestors

LOOPS = ("for_statement", "for_range_loop", "enhanced_for_statement", "while_statement", "do_statement")
_BODIES = ("block", "compound_statement", "constructor_body")
_NO_ROOM = ("switch_rule", "init_statement", "ERROR")  # places where a block cannot stand in for a statement
_WRITES = ("assignment_expression", "update_expression")


class Wrapping:
    """Text to put around nodes. Where several end at one place, the innermost must be closed first."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._wraps: list[tuple[Node, str, str]] = []

    def add(self, node: Node, before: str, after: str) -> None:
        """Of two for one node, the earlier goes outside."""
        self._wraps.append((node, before, after))

    def apply(self) -> None:
        outermost_first = sorted(self._wraps, key=lambda wrap: (wrap[0].start_byte, -wrap[0].end_byte))
        for node, _, after in reversed(outermost_first):
            self._editor.insert(node.end_byte, after)
        for node, before, _ in outermost_first:
            self._editor.insert(node.start_byte, before)


def loops_around(node: Node) -> int:
    return sum(outer.type in LOOPS for outer in ancestors(node))


def loops(editor: Editor) -> Iterator[tuple[int, Node, Node]]:
    """Each loop's number, its statement with any Java labels, and its body."""
    for number, loop in enumerate(editor.find(*LOOPS), 1):
        body = loop.child_by_field_name("body")
        while loop.parent and loop.parent.type == "labeled_statement" and editor.root.type == "program":
            loop = loop.parent
        if body and not body.is_missing and _can_be_marked(editor, loop):
            yield number, loop, body


def lines_of(editor: Editor, node: Node) -> str:
    """Its first and last line, as two arguments."""
    first = editor.line(node)
    return f"{first}, {first + len(editor.text(node).splitlines()) - 1}"


def mark_statements(editor: Editor, wrapping: Wrapping, probe: str) -> None:
    """Look before and after each statement. A change seen before one is of unknown origin, and gets line 0."""
    for statement in editor.find("expression_statement"):
        if not statement.has_error and _can_be_marked(editor, statement):
            wrapping.add(statement, f"{{ {probe}at(0); ", f" {probe}at({editor.line(statement)}); }}")
    for branch in editor.find("if_statement"):
        condition = branch.child_by_field_name("condition")
        if condition and any(editor.find(*_WRITES, under=condition)) and ";" not in editor.text(condition):
            wrapping.add(condition, f"({probe}tested({editor.line(condition)}, !!", "))")


def _can_be_marked(editor: Editor, statement: Node) -> bool:
    around = list(ancestors(statement))
    functions = (node for node in around if node.type == "function_definition")
    if any(editor.text(part) == "constexpr" for function in functions for part in function.children[:2]):
        return False
    return any(node.type in _BODIES for node in around) and around[0].type not in _NO_ROOM


def drivers(
    functions: Mapping[str, Sequence[Node]], entry: str, calls: Callable[[Node], Iterator[tuple[str, Node]]]
) -> Iterator[tuple[str, Node, int]]:
    """The functions that may hold the loop of steps, each with the loops that may stand around its state.

    That is one in the entry, for the exam's loop of test cases. What deeper loops call only holds scratch values.
    """
    names = [entry]
    for name in names:
        allowed = int(name == entry)
        for function in functions.get(name, ()):
            yield name, function, allowed
            called = (callee for callee, call in calls(function) if loops_around(call) <= allowed)
            names += [callee for callee in dict.fromkeys(called) if callee not in names]
