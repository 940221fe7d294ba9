import pytest

from gridjudge.core.answers import Printed, Returned


@pytest.mark.parametrize(
    ("layout", "expected", "got", "answer", "extra"),
    [
        ("number", "7", "3\n8", "8", "yes"),
        ("number", "7", "#1 7", "7", "yes"),
        ("line", "7 3", "7  3 0", "7 3 0", "no"),
        ("line", "7 3", "7", "7", "no"),
        ("line", "7 3", "", "", "no"),
        ("line", "7 3", "7\n3\n0", "7 3 0", "no"),
        ("line", "7 3", "1\n7\n2\n3", "1 7 2 3", "maybe"),
        ("line", "7 3", "1 2 3\n7 3", "7 3", "yes"),
        ("line", "7 3", "#1 7 3", "7 3", "yes"),
        ("line", "7 3", "turn 1\n7 turn 2\n3", None, "yes"),
        ("lines", "1 2\n3 4", "1 2\n3 4\n5 6", "1 2\n3 4\n5 6", "no"),
        ("lines", "1 2\n3 4", "1 2 3 5", "1 2\n3 5", "no"),
        ("lines", "-1", "1 2 3\n0", "1 2 3\n0", "no"),
        ("lines", "1 2\n3 4", "1 2\n3 4\n0 0 0", "1 2\n3 4\n0 0 0", "maybe"),
        ("lines", "1 2\n3 4", "start\n1 2\n3 4", "1 2\n3 4", "yes"),
    ],
)
def test_a_list_of_another_length_is_an_answer_and_a_debug_print_is_not(layout, expected, got, answer, extra):
    assert Printed(layout).hear(expected, got) == (answer, extra)


@pytest.mark.parametrize(
    ("got", "difference"), [("7 4 0", (2, "3", "4")), ("7", (2, "3", None)), ("7 3 0", (3, None, "0"))]
)
def test_the_first_step_whose_item_differs(got, difference):
    assert Printed("line", per_step=True).first_difference("7 3", got) == difference
    assert Printed("line").first_difference("7 3", got) is None


def test_a_saved_answer_may_be_spaced_in_any_way():
    shape = Returned(list[list[int]])
    assert shape.same(shape.write([(1, 0), (2, 1)]), "[[1,0],\n [2.0,1]]\n")
    assert not shape.same(shape.write([(1, 0)]), "[[true,0]]")
    assert str(shape.described()) == "a list of lists of whole numbers"
