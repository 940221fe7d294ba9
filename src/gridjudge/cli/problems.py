from gridjudge.cli import texts
from gridjudge.cli.frame import command, warn
from gridjudge.problems import load_problems


@command("problems", texts.PROBLEMS, "problems")
def problems() -> None:
    found, broken = load_problems()
    width = max(len(problem.name) for problem in found)
    for problem in found:
        others = [problem.title.say("ko" if str(problem.title) == problem.title.en else "en"), *problem.aliases]
        also = ", ".join(name for name in others if name != str(problem.title))
        print(f"{problem.name:<{width}}  {problem.title}" + f" ({also})" * bool(also))
    for error in broken.values():
        warn(error.text)
