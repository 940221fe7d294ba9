"""What the authoring commands say."""

from gridjudge.core.text import Text

ABOUT = Text(
    "Tools for whoever adds a problem. PROBLEM is its name, or MODULE:OBJECT.",
    "문제를 추가하는 사람을 위한 도구입니다. PROBLEM에는 문제 이름이나 MODULE:OBJECT를 씁니다.",
)
MINE = Text(
    "Search for a new suite, and write it over the problem's suite file.",
    "테스트 모음을 새로 찾아 문제의 테스트 모음 파일에 덮어씁니다.",
)
SCORE = Text(
    "Measure how many fresh mutants of a right Python solution the suite fails.",
    "맞는 파이썬 풀이의 새 변이 중 몇 개를 테스트 모음이 잡아내는지 잽니다.",
)
VERIFY = Text(
    "Check that the problem does all that gridjudge relies on.",
    "gridjudge가 기대하는 조건을 문제가 모두 지키는지 검사합니다.",
)
PLANT = Text(
    "Write copies of a right Python solution, each with one fault that gives a wrong answer.",
    "맞는 파이썬 풀이에 오답을 내는 결함을 하나씩 심은 사본을 만듭니다.",
)
COUNT = Text("How many copies to write, at most.", "만들 사본의 최대 개수.")
SEED = Text("The seed of the search.", "탐색에 쓸 시드.")
SECONDS = Text("Seconds of processor time to search for.", "탐색에 쓸 CPU 시간(초).")
QUICK = Text("Search for about 10 seconds.", "10초쯤만 탐색합니다.")
FRESH = Text(
    "Ignore the present suite file. Otherwise the search starts from its inputs.",
    "지금 있는 테스트 모음 파일을 무시합니다. 이 옵션이 없으면 그 파일의 입력에서 탐색을 시작합니다.",
)
THOROUGH = Text(
    "Try more cases, and replay the whole suite file.",
    "입력을 더 많이 시도하고, 테스트 모음 파일 전체를 다시 계산합니다.",
)
VERBOSE = Text("List the details too.", "자세한 내용도 보여 줍니다.")

NEEDS_POSIX = Text(
    "Mining and scoring need Linux, macOS or WSL.", "mine과 score는 Linux, macOS, WSL에서만 실행할 수 있습니다."
)
NOT_A_PROBLEM = Text("{name} is not an instance of Problem.", "{name:은/는} Problem의 인스턴스가 아닙니다.")
NOT_IMPORTABLE = Text("Cannot import {name}: {error}", "불러올 수 없습니다: {name}. {error}")
NO_CATALOGUE = Text(
    "{name} has no catalogue of mistakes, so it has no suite file.",
    "{name}에는 실수 목록이 없어서 테스트 모음 파일도 없습니다.",
)
NO_EXAMPLE = Text(
    "{name} has no example. Name a right Python solution.",
    "{name}에는 예시 풀이가 없습니다. 맞는 파이썬 풀이 파일을 지정하세요.",
)
NO_LEGAL_PROSPECT = Text(
    "Every case from the `prospect` of {name} breaks a limit.",
    "{name}의 `prospect`가 만든 입력이 모두 제한을 어깁니다.",
)
NO_MUTANTS = Text(
    "No mutant of {path} is known to be wrong.",
    "{path}의 변이 중 틀린 것으로 확인된 것이 없습니다.",
)
UNREADABLE_SOLUTION = Text(
    "Cannot read {path} as Python: {cause}", "{path} 파일을 파이썬 코드로 읽을 수 없습니다: {cause}"
)
UNWRITABLE = Text("Cannot write {path}: {cause}", "{path} 파일을 쓸 수 없습니다: {cause}")
EXISTS = Text("{path} exists already, so nothing was written.", "{path} 파일이 이미 있어서 아무것도 쓰지 않았습니다.")
SOLUTION_DISAGREES = Text(
    "{path} disagrees with the rules. They give {expected}, and it gives {got}, on:\n{input}",
    "{path}의 답이 규칙과 다릅니다. 규칙의 답: {expected}, 풀이의 답: {got}. 입력:\n{input}",
)
OVERDUE = Text(
    "Something did not end in {seconds:.0f} s of processor time. The last calls were at {places}.",
    "CPU 시간 {seconds:.0f}초가 지나도 끝나지 않는 코드가 있습니다. 마지막 호출 위치: {places}",
)
RAISED = Text(
    "Stopped by {error}. GRIDJUDGE_DEBUG=1 shows the traceback.",
    "오류로 멈췄습니다: {error}. GRIDJUDGE_DEBUG=1로 실행하면 트레이스백을 볼 수 있습니다.",
)

EXPLORING = Text("Looking for each kind of event", "사건의 종류를 찾는 중")
HUNTING = Text(
    "Looking for small inputs that expose {count:variant|variants}", "변형 {count}개를 드러내는 작은 입력을 찾는 중"
)
CLIMBING = Text("Pushing each quantity towards its extreme", "수량마다 극단값까지 밀어 올리는 중")
COVERING = Text("Choosing inputs that cover the events and extremes", "사건과 극단값을 담을 입력을 고르는 중")
MUTATING = Text("Trying mutants of a right solution", "맞는 풀이의 변이를 돌려 보는 중")
WROTE = Text(
    "Wrote {path} ({size} KB): {inputs:input|inputs} for the variants, and {extra} more.",
    "{path}에 저장했습니다({size} KB). 변형을 위한 입력 {inputs}개, 추가 입력 {extra}개.",
)
COVERED = Text(
    "It covers {covered} of the {features} features seen, and the extremes of {quantities} quantities.",
    "관찰한 특징 {features}개 중 {covered}개와 수량 {quantities}개의 극단값을 담았습니다.",
)
RARE_KIND = Text("Rare situation included: {kind}", "포함된 드문 상황: {kind}")
UNCOVERED = Text("No room for: {feature}", "자리가 없어 뺀 특징: {feature}")
UNEXPOSED = Text("Nothing exposed these variants: {ids}", "어떤 입력으로도 드러나지 않은 변형: {ids}")
AS_RIGHT = Text(
    "Derived slips that nothing exposed, so they may be as right as the rules: {count}",
    "어떤 입력으로도 드러나지 않아 규칙과 같을 수 있는 자동 생성 변형: {count}개",
)
SCARCE = Text(
    "Too few inputs expose these variants for a check to name them: {ids}",
    "드러내는 입력이 너무 적어 이름을 댈 수 없는 변형: {ids}",
)
ALIKE = Text(
    "Too few inputs tell these apart for a check to name either: {one}, {other}",
    "구별하는 입력이 너무 적어 어느 쪽도 이름을 댈 수 없는 변형: {one}, {other}",
)
VARIANT_CRASHES = Text(
    "{id} must raise Undefined, but raises {error} on:\n{input}",
    "{id} 변형이 Undefined가 아닌 오류를 냅니다: {error}. 입력:\n{input}",
)
VARIANT_HANGS = Text(
    "{id} must raise Undefined, but does not end on:\n{input}",
    "{id} 변형이 Undefined를 내지 않고 끝없이 돕니다. 입력:\n{input}",
)

ONLY_GIVEN = Text(
    "There is no suite file, so only the samples and edge cases are scored.",
    "테스트 모음 파일이 없어서 예제와 경계 입력만으로 점수를 냅니다.",
)
SCORED = Text(
    "The suite fails {failed} of {wrong} fresh mutants: {share:.1%}. The bar is {bar:.0%}.",
    "테스트 모음이 새 변이 {wrong}개 중 {failed}개를 잡았습니다({share:.1%}). 기준은 {bar:.0%}입니다.",
)
BEYOND_SAMPLES = Text(
    "Of those that pass the samples, it fails {failed} of {wrong}.",
    "예제를 통과하는 변이만 세면 {wrong}개 중 {failed}개입니다.",
)
DISCOUNTED = Text(
    "Not counted: {count} more that also pass {inputs:other input|other inputs}.",
    "다른 입력 {inputs}개도 모두 통과한 변이 {count}개는 세지 않았습니다.",
)
MISSED = Text("Missed: {mutant}", "놓친 변이: {mutant}")
NOT_COUNTED = Text("Not counted: {mutant}", "세지 않은 변이: {mutant}")

VERIFIED = Text("{name} passes every check.", "{name}: 모든 검사를 통과했습니다.")
IN_CHECK = Text("{check}: {fault}", "{check}: {fault}")
ON_INPUT = Text("{fault}\nThe input:\n{input}", "{fault}\n입력:\n{input}")
CHECK_RAISED = Text("It raises {error}.", "오류가 납니다: {error}.")
ANSWERS_MISCOUNTED = Text(
    "It has {samples:sample|samples}, but {answers:sample answer|sample answers}.",
    "예제는 {samples}개인데 예제의 답은 {answers}개입니다.",
)
SAMPLE_DISAGREES = Text(
    "The statement gives {stated}, and the rules give {got}.", "문제에 적힌 답: {stated}, 규칙의 답: {got}."
)
NONSENSE_TAKEN = Text("`read` takes {text} as a case.", "`read`가 잘못된 입력을 받아들입니다: {text}")
NOT_SEEDED = Text("The same seed gives other cases.", "시드가 같은데 다른 입력이 나옵니다.")
TOO_HEAVY = Text("A generated case is heavy by the problem's own measure.", "생성한 입력이 is_heavy에 걸립니다.")
NOT_GROWING = Text("The cases do not grow with the scale.", "scale을 키워도 입력이 커지지 않습니다.")
NOT_READ_BACK = Text("A case is not the same once written and read.", "입력을 썼다가 다시 읽으면 달라집니다.")
NEVER_SHRINKS = Text(
    "`smaller` gives no legal case of a lower `size`.",
    "`smaller`가 제한을 지키면서 `size`가 더 작은 입력을 내놓지 않습니다.",
)
STEP_NOT_PLAIN = Text(
    "A step is not plain JSON data, or a later step changes it.",
    "단계가 순수한 JSON 데이터가 아니거나, 뒤의 단계가 그 내용을 바꿉니다.",
)
PLAY_NOT_REPEATABLE = Text(
    "Playing changes the case, or a replay gives another answer.",
    "진행하면 입력이 바뀌거나, 다시 진행하면 다른 답이 나옵니다.",
)
RAGGED_SCENE = Text(
    "The scene of step {step} has rows of unequal length.", "{step}단계 그림의 행 길이가 서로 다릅니다."
)
REPEATED_VARIANT = Text("Two variants have the id {id}.", "id가 같은 변형이 둘 있습니다: {id}")
UNKNOWN_RULE = Text(
    "{id} breaks the rule '{rule}', which is not in the checklist.", "{id} 변형의 규칙 '{rule}'이 점검표에 없습니다."
)
NO_SUITE = Text("There is no {path} yet. Run `mine`.", "{path} 파일이 아직 없습니다. `mine`을 실행하세요.")
STALE_INPUT = Text(
    "Run `mine` again, since this input is not legal:\n{input}",
    "제한을 어기는 입력이 있으니 `mine`을 다시 실행하세요:\n{input}",
)
STALE_ANSWERS = Text(
    "Run `mine` again, since the rules now give other answers.", "규칙의 답이 달라졌으니 `mine`을 다시 실행하세요."
)
STALE_VARIANTS = Text(
    "Run `mine` again, since these variants are new, changed or gone: {ids}",
    "추가, 변경 또는 삭제된 변형이 있으니 `mine`을 다시 실행하세요: {ids}",
)
