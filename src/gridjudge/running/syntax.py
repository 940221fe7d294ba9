"""Editing source by its syntax tree, without moving any line."""

from collections.abc import Iterator
from importlib import import_module

from tree_sitter import Language, Node, Parser


class Editor:
    """Collects edits against the original text. No edit may add or remove a line end."""

    def __init__(self, text: str, grammar: str) -> None:
        self._source = text.encode()
        self._tree = Parser(Language(import_module(f"tree_sitter_{grammar}").language())).parse(self._source)
        self.root = self._tree.root_node
        self._edits: list[tuple[int, int, bytes]] = []

    def find(self, *types: str, under: Node | None = None) -> Iterator[Node]:
        """The nodes of these types, in the order of the source."""
        stack = [under or self.root]
        while stack:
            node = stack.pop()
            if node.type in types:
                yield node
            stack.extend(reversed(node.named_children))

    def text(self, node: Node | None) -> str:
        return self._source[node.start_byte : node.end_byte].decode() if node else ""

    def line(self, node: Node) -> int:
        return self._source.count(b"\n", 0, node.start_byte) + 1

    def insert(self, offset: int, text: str) -> None:
        self._edits.append((offset, offset, text.encode()))

    def replace(self, node: Node, text: str) -> None:
        self._edits.append((node.start_byte, node.end_byte, (text + "\n" * self.text(node).count("\n")).encode()))

    def result(self) -> str:
        pieces, done = [], 0
        # At one place, insertions come first, and then the widest replacement, which swallows those inside it.
        for start, end, text in sorted(self._edits, key=lambda edit: (edit[0], edit[1] > edit[0], -edit[1])):
            if start >= done:
                pieces += [self._source[done:start], text]
                done = end
        return b"".join([*pieces, self._source[done:]]).decode()


def ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        node = node.parent
        yield node
