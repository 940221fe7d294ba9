"""What is said beside a departure, or when watching finds none."""

from gridjudge.core.text import Text

NOT_FOUND = Text(
    "The game's state was not found among your variables, so the first wrong step is not shown.",
    "변수에서 게임 상태를 찾지 못해, 처음 틀린 단계는 보여 드리지 못합니다.",
)
PARTLY_FOUND = Text(
    "Only part of the game's state was found among your variables. That part ({names}) follows the rules to the end.",
    "변수에서 게임 상태의 일부만 찾았습니다. 찾은 부분({names})은 끝까지 규칙과 같습니다.",
)
MAY_BE_EARLIER = Text(
    "Only part of the game's state was found among your variables ({names}), so the rest may go wrong earlier.",
    "변수에서 게임 상태의 일부({names})만 찾았으므로, 나머지는 더 앞 단계에서 틀렸을 수도 있습니다.",
)
STATE_IS_RIGHT = Text(
    "What was compared ({names}) follows the rules to the end, so look at how you compute and print the answer.",
    "비교한 값({names})은 끝까지 규칙과 같습니다. 답을 계산하고 출력하는 부분을 살펴보세요.",
)
RIGHT_UNTIL = Text(
    "Your state ({names}) follows the rules up to and including {step}. The program fails after that.",
    "상태({names})는 {step}까지 규칙과 같고, 그 뒤에 프로그램이 정상적으로 끝나지 않습니다.",
)
TOO_LONG = Text(
    "Your state ({names}) follows the rules up to and including {step}. The game is too long to compare the rest.",
    "상태({names})는 {step}까지 규칙과 같습니다. 게임이 너무 길어 그 뒤는 비교하지 않았습니다.",
)
NEVER_FINISHES = Text(
    "The program fails before a whole step is seen, so there is no state to compare.",
    "한 단계가 끝나는 것을 보기 전에 프로그램이 실패해서, 비교할 상태가 없습니다.",
)
ORDERED_OTHERWISE = Text(
    "Your program seems to put off part of each step until the next, so the first wrong step is not shown.",
    "각 단계의 일부를 다음 단계로 미뤄서 처리하는 것으로 보여, 처음 틀린 단계는 보여 드리지 못합니다.",
)
OUT_OF_TIME = Text(
    "Watching your variables took over {seconds:g} s, and was given up.",
    "변수 추적이 {seconds:g}초를 넘겨 중단했습니다.",
)
CANNOT_PROBE = Text(
    "Your variables could not be watched, so the first wrong step is not shown.",
    "변수를 추적할 수 없어, 처음 틀린 단계는 보여 드리지 못합니다.",
)
BEHAVES_OTHERWISE = Text(
    "When its variables are watched, the program gives another result, so the first wrong step is not shown.",
    "변수를 추적하면 프로그램의 결과가 달라져서, 처음 틀린 단계는 보여 드리지 못합니다.",
)
NO_PROBE = Text(
    "The first wrong step is not available in this language: variables can only be watched in {languages}.",
    "이 언어에서는 처음 틀린 단계를 찾지 못합니다. 변수 추적은 {languages}에서만 할 수 있습니다.",
)
NO_LOOP_PROBE = Text(
    "The loop that never ends can only be found in {languages}.",
    "끝나지 않는 반복문의 위치는 {languages}에서만 찾을 수 있습니다.",
)
