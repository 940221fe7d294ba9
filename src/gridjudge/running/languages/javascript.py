"""JavaScript, with Node.js."""

import re

from gridjudge.running import texts
from gridjudge.running.languages.language import Language, Setup, build_failure
from gridjudge.running.program import Program
from gridjudge.running.syntax import Editor
from gridjudge.running.tools import HARNESSES, call_tool, find_tool
from gridjudge.runs.records import BuildFailed, Source

_DEFINITIONS = {"function_declaration", "class_declaration", "arrow_function", "function_expression", "class"}
_STACK_KB = 7000  # just inside the 8 MB that the system gives Node's main thread


def _compile(node: str, source: Source, setup: Setup) -> Program:
    is_module = re.search(r"(?m)^\s*(?:import\s+[\w{*\"']|export\s)", source.text)
    name = "solution.mjs" if is_module else "solution.cjs"
    copy = setup.workshop.new_file(name, source.text)
    compiled, said = call_tool(setup.workshop, [node, "--check", name], copy.parent)
    if not compiled:
        raise build_failure(said.replace(str(copy.resolve()), name).partition("\n    at ")[0], name, source)
    if setup.function:
        copy = setup.workshop.new_file(name, _calling(setup.function, source.text))
    # The heap may grow past our limit, so that we are the ones to notice, and not Node with an abort.
    limits = [f"--stack-size={_STACK_KB}", f"--max-old-space-size={2 * setup.limits.memory_mb + 256}"]
    command = [node, *limits, "--require", str(HARNESSES / "preload.cjs"), str(copy)]
    server = [*command[:-1], str(HARNESSES / "serve.cjs"), str(copy)] if setup.function and not is_module else None
    return Program(command, server, returns=bool(setup.function), runtime_mb=64)


def _calling(function: str, text: str) -> str:
    """The source without its own tests, which could leave state behind or throw, and with our call at its end."""
    editor = Editor(re.sub(r"^#!", "//", text), "javascript")
    tainted, defined = {function}, set[str]()
    for statement in editor.root.named_children:
        inner = statement.child_by_field_name("declaration") or statement
        parts = [inner, *(node for node in inner.named_children if node.type == "variable_declarator")]
        made = {editor.text(name) for part in parts if (name := part.child_by_field_name("name"))}
        values = [value.type for part in parts if (value := part.child_by_field_name("value"))]
        calls = editor.find("call_expression", under=statement)
        if {editor.text(name) for call in calls for name in editor.find("identifier", under=call)} & tainted:
            tainted |= made
            if function not in made and not {inner.type, *values} & _DEFINITIONS:
                editor.replace(statement, ";")
        defined |= made | set(re.findall(r"^(\w+)\s*=", editor.text(statement)))
    if function not in defined:
        raise BuildFailed(texts.NO_FUNCTION(name=function))
    return f"{editor.result()}\n;gridjudgeCall({function});\n"


JAVASCRIPT = Language(
    name="JavaScript",
    suffixes=(".js", ".mjs", ".cjs"),
    find=lambda setup: find_tool("node", "nodejs"),
    compile=_compile,
    self_test="console.log(require('fs').readFileSync(0, 'utf8') * 2);\n",
    install={
        "Windows": "winget install OpenJS.NodeJS.LTS",
        "macOS": "brew install node",
        "Debian": "sudo apt install nodejs",
    },
)
