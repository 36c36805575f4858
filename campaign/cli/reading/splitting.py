"""A line at the prompt, as words: quoted by a player, or a path as a terminal pastes it."""

import re
import sys

# A quote opens only at the start of a word, so O'Neil, 6" and C:\charts are taken as they stand.
# Single quotes go only from round a path or several words, so that 'Doc' can be a name.
_QUOTED = r"""
      ["“] (?P<double> (?: \\" | "" | [^"“”] )* ) ["”] (?=\s|$)
    | ' (?= [^'"\s/\\]*+ (?: ["\s/\\] | '\\'' ) | [^']* \.\w+ ' )
        (?P<single> (?: [^'] | '\\'' )++ ) ' (?=\s|$)
"""
# A shell escapes only spaces and punctuation. Any other backslash marks a Windows path.
_ESCAPED = r"""
    | (?! [A-Za-z]:\\ | \\\\ | \.{1,2}\\ )
        (?P<escaped> (?: [^\s\\]++ | \\[^\w./-] ){1,100}+ ) (?=\s|$)
"""


def words_in(line: str) -> list[re.Match[str]]:
    pattern = _QUOTED + _ESCAPED * (sys.platform != "win32") + r"| \S+"
    return list(re.finditer(pattern, line, re.VERBOSE))


def text_of(word: re.Match[str]) -> str:
    if word.lastgroup == "double":
        return re.sub(r'\\"|""', '"', word["double"])
    if word.lastgroup == "single":
        return word["single"].replace(r"'\''", "'")
    return re.sub(r"\\(.)", r"\1", word[0]) if word.lastgroup and "\\" in word[0] else word[0]


def split(line: str) -> list[str]:
    return [text_of(word) for word in words_in(line)]
