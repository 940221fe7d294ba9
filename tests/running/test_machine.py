"""No fault of the machine is ever a verdict."""

import errno
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from gridjudge.cli import main, pipes
from gridjudge.running import processes, tools
from gridjudge.running.cache import cache_folder
from gridjudge.showing.page import SIGNATURE
from tests.support import EXAMPLES, GRIDJUDGE, check_small, posix_only, quick_if, require_tool, thorough

RIGHT = {
    ".cpp": '#include <cstdio>\nint main() { int n; scanf("%d", &n); printf("%d", 2 * n); }',
    ".java": "class Main { public static void main(String[] a) { System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }",
    ".js": "console.log(2 * require('fs').readFileSync(0));",
    ".py": "print(2 * int(input()))",
}
DAMAGES = {
    "deleted": Path.unlink,
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:999]),
    "altered": lambda path: path.write_bytes(path.read_bytes()[:200] + bytes(900) + path.read_bytes()[1100:]),
    "a folder": lambda path: path.unlink() or path.mkdir(),
}


def on_the_path(write, monkeypatch, name, script):
    tool = write(f"bin/{name}", f"#!/bin/sh\n{script}\n")
    tool.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tool.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.delenv("CXX", raising=False)
    return tool


@pytest.mark.parametrize("suffix", [quick_if(suffix == ".cpp", suffix) for suffix in (".cpp", ".java")])
def test_a_damaged_cache_is_rebuilt(write, monkeypatch, tmp_path, suffix):
    monkeypatch.setenv("GRIDJUDGE_CACHE", str(tmp_path / "cache"))
    path = write("a" + suffix, RIGHT[suffix])
    check_small(path)
    for name, damage in DAMAGES.items():
        kept = [path for path in cache_folder().rglob("*") if path.is_file()]
        assert kept, name
        list(map(damage, kept))
        assert check_small(path).verdict == "passed", name


@posix_only
@pytest.mark.parametrize(
    "failure",
    [
        "echo 'solution.cpp:2:1: fatal error: error writing to x.s: No space left on device'; exit 1",
        "echo 'g++: fatal error: Killed signal terminated program cc1plus'; exit 1",
        "kill -9 $$",
    ],
)
def test_a_compiler_that_only_has_room_for_a_tiny_program(write, monkeypatch, failure):
    real = require_tool("g++")
    on_the_path(write, monkeypatch, "g++", f'grep -q large solution.cpp || exec {real} "$@"\n{failure}')
    findings = check_small(write("a.cpp", RIGHT[".cpp"] + "// large"))
    assert (findings.verdict, "because of this computer" in str(findings.reason)) == ("not-checked", True)


def test_such_words_in_the_source_are_still_a_compile_error(write):
    assert check_small(write("a.cpp", "int main() { x; } // No space left on device")).verdict == "compile-error"


def test_a_disk_that_fills_during_a_run(write, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: shutil._ntuple_diskusage(9, 9, 0))
    findings = check_small(write("a.py", "input()"))
    assert (findings.verdict, "is full" in str(findings.reason)) == ("not-checked", True)


def test_forced_colour_does_not_reach_an_answer(write, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert check_small(write("a.js", RIGHT[".js"])).verdict == "passed"


@posix_only
@pytest.mark.parametrize("option", [{"command": "python3 {}"}, {"python": "python3"}])
def test_the_stores_alias_is_no_interpreter(write, monkeypatch, option):
    said = "Python was not found; run without arguments to install from the Microsoft Store"
    on_the_path(write, monkeypatch, "python3", f"echo '{said}' >&2; exit 49")
    assert check_small(write("a.py", RIGHT[".py"]), **option).verdict == "not-checked"


@posix_only
@pytest.mark.parametrize("arguments", ["wrong.py", quick_if(False, "wrong.py right.py")])
def test_a_page_is_written_though_nobody_reads_the_output(tmp_path, arguments):
    command = [*GRIDJUDGE, "check", "turret", *arguments.split(), "--html", tmp_path / "a.html"]
    reading, writing = os.pipe()
    os.close(reading)
    finished = subprocess.run(command, cwd=EXAMPLES / "turret", stdout=writing, stderr=writing)
    os.close(writing)
    assert finished.returncode == 1
    assert (tmp_path / "a.html").read_text().startswith(SIGNATURE)


def test_a_closed_pipe_as_windows_reports_it(monkeypatch):
    def refuse(*words, **settings):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(pipes.sys, "platform", "win32")
    monkeypatch.setattr("gridjudge.cli.silence", lambda stream: None)
    monkeypatch.setattr("gridjudge.cli.Commands.main", refuse)
    assert main(["problems"]) == 0
    assert not pipes.is_a_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a?.html"))


def test_a_killed_check_leaves_nothing_behind(write, tmp_path):
    flag = tmp_path / "started"
    source = f"import os\nwith open({str(flag)!r}, 'a') as flag:\n    print(os.getpid(), os.getcwd(), file=flag)\nwhile True: pass"
    command = [*GRIDJUDGE, "check", "turret", write("a.py", source), "--time-limit", "99"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as check:
        while not (flag.exists() and flag.read_text()) and check.poll() is None:
            time.sleep(0.02)
        check.kill()
    pid, folder = flag.read_text().splitlines()[-1].split(" ", 1)
    for _ in range(1000):
        if not os.path.exists(folder):
            break
        time.sleep(0.02)
    assert not os.path.exists(folder)
    assert not psutil.pid_exists(int(pid)) or psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE


def test_a_process_whose_environment_macos_will_not_give(write, monkeypatch):
    def fail(process):
        raise SystemError

    monkeypatch.setattr(psutil.Process, "environ", fail)
    assert os.getpid() in processes.kill_strays(Path("nowhere"), set())


def test_a_tool_in_a_folder_is_found_with_its_suffix(write, monkeypatch):
    tool = write("bin/javac.exe", "")
    tool.chmod(0o755)
    monkeypatch.setattr(tools, "_SUFFIXES", ("", ".exe"))
    assert tools.find_tool(str(tool.with_suffix(""))).lower() == str(tool).lower()


@thorough
def test_powershell_has_completion():
    assert "Register-ArgumentCompleter" in subprocess.check_output(
        [sys.executable, "-m", "gridjudge", "completion", "powershell"], text=True
    )
