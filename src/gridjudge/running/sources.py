"""From a solution's file to its source."""

import json
import re
from pathlib import Path

from gridjudge.core.errors import InputError
from gridjudge.core.files import decode, read_file
from gridjudge.running import texts
from gridjudge.running.languages import language_of

MAX_SOURCE_MB, _MAX_NOTEBOOK_MB = 1, 50


def read_source(path: Path) -> str:
    is_a_notebook = path.suffix.lower() == ".ipynb"
    data = read_file(path, _MAX_NOTEBOOK_MB if is_a_notebook else MAX_SOURCE_MB)
    language_of(path)
    text = decode(data, is_input=False)
    return _code_cells(text) if is_a_notebook else text


def _code_cells(notebook: str) -> str:
    """In order, with IPython's own commands as comments."""
    try:
        cells = ["".join(cell["source"]) for cell in json.loads(notebook)["cells"] if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(texts.NOT_A_NOTEBOOK) from None
    cells = [cell for cell in cells if not re.match(r"\s*%%(?!time|capture)", cell)]  # those are not Python at all
    return re.sub(r"(?m)^(?=%+[a-z]|![a-z])", "# ", "".join(cell.rstrip("\n") + "\n" for cell in cells))
