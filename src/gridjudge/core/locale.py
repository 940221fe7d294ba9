"""Whether people are addressed in Korean or in English."""

import os
import sys

LOCALES = ("ko", "en")
_WINDOWS_KOREAN = 0x12

_chosen: str | None = None


def choose_locale(locale: str | None) -> None:
    """Use this locale from now on, or the system's for None."""
    global _chosen
    _chosen = locale


def current_locale() -> str:
    global _chosen
    if _chosen is None:
        _chosen = "ko" if _system_is_korean() else "en"
    return _chosen


def _system_is_korean() -> bool:
    for name in ("GRIDJUDGE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        value = os.environ.get(name, "").lower()
        if value.partition(".")[0] not in ("", "c", "posix"):
            return value == "ko" or value.startswith(("ko_", "ko-", "ko.", "korean"))
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _WINDOWS_KOREAN)
    return False
