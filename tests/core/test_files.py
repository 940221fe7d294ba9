import pytest

from gridjudge.core.errors import InputError
from gridjudge.core.files import decode, decode_output

TEXTS = [
    "",
    "12",
    "[[0]]",
    "#..#\n.##.\n",
    "a=1 # ↑→↓←\n",
    "print(1)#답",
    "# coding: cp949\n# 상하좌우\n",
    "// ㅋㅋㅠ 똠\n",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp949"])
def test_tiny_and_noisy_texts_are_read_as_they_were_saved(encoding):
    for text in TEXTS:
        assert decode(text.encode(encoding), is_input=False) == decode_output(text.encode(encoding)) == text


def test_hangul_far_into_a_huge_input_is_read():
    text = "1 0\n" * 2_600_000 + "출력\n"  # past the size from which the library decodes lazily
    assert decode(text.encode("cp949"))[-7:] == text[-7:]


@pytest.mark.parametrize("data", [b"// caf\xe9 \xff\n", "print(1)".encode("utf-16-le")])
def test_a_solution_in_no_known_encoding_is_refused_rather_than_garbled(data):
    with pytest.raises(InputError, match="Save it as plain text"):
        decode(data, is_input=False)


def test_output_that_is_no_text_is_shown_as_escapes():
    assert decode_output(b"\xff1\r\n2\n") == "\\xff1\n2\n"


def test_a_heading_in_cp949_is_not_taken_for_utf_16():
    text = "//input로 들어온 예제\n4 4 1\n0 1 4 4\n"
    assert decode(text.encode("cp949")) == text
