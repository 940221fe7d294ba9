"""What a source looks like. A file is only run unasked if it looks like a solution, and like nothing else."""

import re

_READS = re.compile(
    r"\binput\b|stdin|\bopen\s*\(|\bcin\b|scanf|getchar|getline|fstream|fread|System\s*\.\s*in\b|File(?:Reader|Input)"
    r"|IO\.readln|readFileSync"
)
_PRINTS = re.compile(r"print|stdout|\bcout\b|\bputs\b|putchar|fwrite|System\s*\.\s*out\b|console\.log|\.write\b")
_DOES_OTHER_WORK = re.compile(
    r"(?m)^\s*(?:import|from)\s+(?:subprocess|shutil|socket|requests|urllib|http|setuptools|argparse|glob|selenium|bs4)\b"
    r"|\bos\s*\.\s*(?:system|remove|unlink|rmdir|rename|replace|mkdir|makedirs|walk|listdir|scandir|popen|exec|kill)"
    r"|\.(?:unlink|rmdir|mkdir|rename|iterdir|rglob)(?:Sync)?\s*\(|child_process|ProcessBuilder|\.exec\s*\(|java\.net\."
    r"|Files\.(?:delete|move|walk)|<(?:filesystem|dirent\.h|sys/socket\.h)>|\bsystem\s*\(\s*(?!\"(?i:pause|cls|clear))"
)


def looks_like_a_solution(source: str, *, is_named_as_one: bool = False) -> bool:
    """A file that has a problem's title for its name may be unfinished."""
    does_the_job = is_named_as_one or arities_in(source) or (_READS.search(source) and _PRINTS.search(source))
    return bool(does_the_job) and not _DOES_OTHER_WORK.search(source)


def reads_input(source: str) -> bool:
    return _READS.search(source) is not None


def arities_in(source: str, function: str = "solution") -> set[int]:
    """How many parameters each definition of the function has. Some calls are counted too, which does no harm."""
    lists = re.findall(
        rf"\b{function}\s*(?:=\s*(?:function|lambda)?\s*)?\(([^()]{{1,400}})\)\s*(?:[:{{]|[-=]>|throws)", source
    )
    lists += re.findall(rf"\b{function}\s*=\s*(?:lambda ([^:]+):|(\w+)\s*=>)", source)
    flat = (re.sub(r"<[^<>]*>|\[[^\[\]]*\]", "", "".join(found)).strip(" ,\n") for found in lists)
    return {parameters.count(",") + 1 for parameters in flat}
