"""The languages that the user has told the system they read."""

import os
import sys

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # In gettext's order.
CORE_FOUNDATION = "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation"
UTF_8 = 0x08000100  # kCFStringEncodingUTF8
LONGEST_TAG = 64


def system_languages() -> list[str]:
    """The favourite first, each spelled as the system spells it: zh_CN.UTF-8, or zh-Hans-CN."""
    for variable in VARIABLES:
        if value := os.environ.get(variable):
            return value.split(":")
    ask = {"win32": _ask_windows, "darwin": _ask_macos}.get(sys.platform)
    return ask() if ask else []


def _ask_windows() -> list[str]:
    import ctypes
    import locale

    number = ctypes.windll.kernel32.GetUserDefaultUILanguage()  # type: ignore[attr-defined, unused-ignore]
    return [locale.windows_locale.get(number & 0xFFFF, "")]  # It returns 16 bits, which ctypes reads as 32.


def _ask_macos() -> list[str]:
    from ctypes import CDLL, c_bool, c_char_p, c_long, c_uint32, c_void_p, create_string_buffer

    system = CDLL(CORE_FOUNDATION)
    system.CFLocaleCopyPreferredLanguages.restype = system.CFArrayGetValueAtIndex.restype = c_void_p
    system.CFArrayGetCount.restype, system.CFStringGetCString.restype = c_long, c_bool
    system.CFArrayGetCount.argtypes = system.CFRelease.argtypes = [c_void_p]
    system.CFArrayGetValueAtIndex.argtypes = [c_void_p, c_long]
    system.CFStringGetCString.argtypes = [c_void_p, c_char_p, c_long, c_uint32]
    tags, tag, names = system.CFLocaleCopyPreferredLanguages(), create_string_buffer(LONGEST_TAG), []
    for index in range(system.CFArrayGetCount(tags)):
        if system.CFStringGetCString(system.CFArrayGetValueAtIndex(tags, index), tag, LONGEST_TAG, UTF_8):
            names.append(tag.value.decode())
    system.CFRelease(tags)
    return names
