"""What is done to a Java source before it is compiled, and what the judge would refuse in it. No line moves."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.running import texts
from gridjudge.running.syntax import Editor
from gridjudge.runs.records import WOULD_REJECT, Note

_TEST_LIBRARIES = r"org\.(?:junit|assertj|hamcrest)"
_OPENERS = {
    **dict.fromkeys(("FileInputStream", "FileReader", "RandomAccessFile"), "reading"),
    **dict.fromkeys(("FileOutputStream", "FileWriter", "PrintStream", "PrintWriter"), "writing"),
    "Scanner": "scanning",
}
_READS, _WRITES = r"read\w+|lines|newBufferedReader|newInputStream", r"write\w*|newBufferedWriter|newOutputStream"


def adapted(text: str) -> str:
    """Without JUnit tests, with the run's own files, and with no call that would spoil a warm JVM."""
    editor = Editor(text, "java")
    has_own_io = any(_field(editor, node, "name") == "IO" for node in editor.find("class_declaration"))
    for call in editor.find("method_invocation"):
        owner, name = call.child_by_field_name("object"), _field(editor, call, "name")
        called = f"{editor.text(owner).rpartition('.')[2]}.{name}"
        if owner and (called == "System.exit" or (called == "IO.readln" and not has_own_io)):
            editor.replace(owner, "gridjudge.Harness")
        elif name == "getResourceAsStream":
            editor.replace(call, "gridjudge.Redirect.resource" + _field(editor, call, "arguments").replace("\n", ""))
        elif found := re.fullmatch(rf"Files\.(?:({_READS})|{_WRITES})", called):
            _pass_through(editor, call, "reading" if found[1] else "writing")
    for creation in editor.find("object_creation_expression"):
        if way := _OPENERS.get(_field(editor, creation, "type").rpartition(".")[2]):
            _pass_through(editor, creation, way)
    if "junit" in text:
        _drop_tests(editor)
    return editor.result()


def _field(editor: Editor, node: Node, name: str) -> str:
    return editor.text(node.child_by_field_name(name))


def _pass_through(editor: Editor, call: Node, way: str) -> None:
    """A stream is no file, and passing it through would cost the program its seal."""
    arguments = call.child_by_field_name("arguments")
    first = arguments.named_children[0] if arguments and arguments.named_children else None
    if first and not re.match(
        r"System\s*\.|FileDescriptor|new \w*(?:Stream|Reader|Writer)\b|/[/*]", editor.text(first)
    ):
        editor.insert(first.start_byte, f"gridjudge.Redirect.{way}(")
        editor.insert(first.end_byte, ")")


def _drop_tests(editor: Editor) -> None:
    imports = [node for node in editor.find("import_declaration") if re.search(_TEST_LIBRARIES, editor.text(node))]
    imported = {editor.text(node).rstrip("; ").rpartition(".")[2] for node in imports}
    for node in (*imports, *editor.find("method_declaration", "marker_annotation", "annotation")):
        names = set(map(editor.text, editor.find("identifier", under=node)))
        if node in imports or names & {"Test", *imported}:
            editor.replace(node, "")


def without_failed_imports(text: str, lines: set[int]) -> tuple[str, list[str]]:
    """The source without the imports on these lines, and their names. Editors add idle ones."""
    editor = Editor(text, "java")
    failed = [node for node in editor.find("import_declaration") if editor.line(node) in lines and not node.has_error]
    for node in failed:
        editor.replace(node, "")
    return editor.result(), [editor.text(node).rstrip("; ").split()[-1] for node in failed]


def refused_by_the_judge(text: str) -> Iterator[Note]:
    """Codetree saves a program as Main.java, and starts `public static void main(String[])` of the class Main."""
    editor = Editor(text, "java")
    for package in editor.find("package_declaration"):
        yield Note(WOULD_REJECT, texts.HAS_A_PACKAGE(line=editor.line(package)), editor.line(package))
    classes = [node for node in editor.root.named_children if node.type == "class_declaration"]
    mains = [node for node in editor.find("method_declaration") if _field(editor, node, "name") == "main"]
    has_main = any(_field(editor, node, "name") == "Main" for node in classes)
    for node in classes:
        name, is_entry = (
            node.child_by_field_name("name"),
            any(one.parent and one.parent.parent == node for one in mains),
        )
        if (
            name
            and editor.text(name) != "Main"
            and ("public" in _modifiers(editor, node) or (is_entry and not has_main))
        ):
            line = editor.line(name)
            yield Note(WOULD_REJECT, texts.NOT_NAMED_MAIN(line=line, name=editor.text(name)), line)
    if mains and not any({"public", "static"} <= _modifiers(editor, one) for one in mains):
        yield Note(WOULD_REJECT, texts.NEW_KIND_OF_MAIN(line=editor.line(mains[0])), editor.line(mains[0]))


def _modifiers(editor: Editor, node: Node) -> set[str]:
    return {word for child in node.children if child.type == "modifiers" for word in editor.text(child).split()}
