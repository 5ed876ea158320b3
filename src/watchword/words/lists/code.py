"""Source code and YAML. A lone array is read, and anything more is refused by name."""

import re

from .columns import language_of
from .refusals import UnreadableList

_STRING = r"""(?<!\\)(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')"""
_COMMENT = re.compile(rf"(?m)({_STRING})|(?:^|(?<= ))(?://|#) .*|^ *(?://|```).*|^ */?\*[* /].*")
# What follows the opening bracket tells an array from "[x] apple" or "[Animals]".
_ARRAY = re.compile(
    r"(?:[\w .:$\[\]]{1,60}= *|export default )?"
    rf"""\[(\s*+(?=["'“‘])(?:{_STRING}|[^\[\]{{}}=])*+|[^\[\]{{}},]*+,[^\[\]{{}}]*+(?=\]))\]?[;,]?"""
)
_SIGNS = {
    "source code": r"^ *+(?:export (?:default|const|let|var)\b|module\.exports|<\?php|#include\b"
    r"|(?:const|let|var|val|final|static|public|private) [^=\n]{1,80}=\s*+(?:[\[{(`\"']|\S+\()"
    r"|import .{1,80}(?:;$|from [\"'])|package [\w.]+;|(?:def|func|function) \w+\("
    r"|(?:INSERT INTO|insert into) .{1,80}\(|<(?:string|item|word)\b[^>\n]{0,80}>)"
    r"|[\w\]] ?(?::?=|<-) *+(?:[\[{`]|\"\"\"|(?:new )?[\w.!]{0,30}[(\[](?:[\"'\[]|$))"
    r"|\{\s*+[\"']?\w+[\"']?: *+[\"'\[]|^ *+\};?$|[\"'`]\.split\(|\A\([\"'].*[\"'],",
    "YAML": r"^ *+[\w-]+: *+(?:[|>][-+]?$|\[[^\]\n]*+(?:\]$|$))"
    r"|^ *+- (\w+): .*\n(?: {2}.*\n){0,9}? *+- \1: |^[\w-]+:\n +[\w-]+: \S",
}


def without_brackets(text: str) -> str:
    """What a JSON parser refuses, such as a Python list, is still words between commas."""
    array = _ARRAY.fullmatch(_COMMENT.sub(r"\1", text).strip()) if "[" in text else None
    return re.sub(r"\\(['\"])", r"\1", array[1]) if array else text


def refuse_code(text: str) -> None:
    advice = "Keep only the words, one on each line."
    for what, signs in _SIGNS.items():
        if re.search(signs, text, re.MULTILINE):
            raise UnreadableList("source_code", f"This is {what}, not a word list. {advice}")
    keys = re.findall(r"(?m)^ *+([a-z][\w-]+):$", text)
    if len(set(map(language_of, keys)) - {None}) > 1:
        raise UnreadableList("source_code", f"This is YAML in several languages. {advice}")
