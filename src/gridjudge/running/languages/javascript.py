"""JavaScript, with Node.js."""

import re

from gridjudge.running import texts
from gridjudge.running.languages.javascript_tests import OwnTests
from gridjudge.running.languages.language import Language, Setup, build_failure
from gridjudge.running.program import Program
from gridjudge.running.tools import HARNESSES, call_tool, find_tool
from gridjudge.runs.records import BuildFailed, Source

_STACK_KB = 7000  # just inside the 8 MB that the system gives Node's main thread


def _compile(node: str, source: Source, setup: Setup) -> Program:
    is_module = re.search(r"(?m)^\s*(?:import\s+[\w{*\"']|export\s)", source.text)
    name = "solution.mjs" if is_module else "solution.cjs"
    copy = setup.workshop.new_file(name, source.text)
    compiled, said = call_tool(setup.workshop, [node, "--check", name], copy.parent)
    if not compiled:
        raise build_failure(said.replace(str(copy.resolve()), name).partition("\n    at ")[0], name, source)
    notes = {}
    if setup.function:
        if not (tests := OwnTests(source.text, setup.function)).defines_the_function():
            raise BuildFailed(texts.NO_FUNCTION(name=setup.function))
        copy = setup.workshop.new_file(name, f"{tests.without_them()}\n;gridjudgeCall({setup.function});\n")
        notes = {"judge-would-reject": texts.TEST_READS_INPUT(line=line)} if (line := tests.reads_at()) else {}
    # The heap may grow past our limit, so that we are the ones to notice, and not Node with an abort.
    limits = [f"--stack-size={_STACK_KB}", f"--max-old-space-size={2 * setup.limits.memory_mb + 256}"]
    command = [node, *limits, "--require", str(HARNESSES / "preload.cjs"), str(copy)]
    server = [*command[:-1], str(HARNESSES / "serve.cjs"), str(copy)] if setup.function and not is_module else None
    return Program(command, server, returns=bool(setup.function), runtime_mb=64, notes=notes)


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
