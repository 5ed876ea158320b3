"""Splits text into rows of cells, whatever its separators."""

import re
from itertools import product
from statistics import median

from . import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_WORD_LENGTH, Row
from .columns import names_columns
from .markers import BULLET, COMMENT, NUMBER
from .refusals import too_many

_COMMAS = ",，、،"
_SEPARATORS = "\t;；؛|•" + _COMMAS
_QUOTED = (
    r'"[^"]*(?:""[^"]*)*"'
    r"|'(?:[^'\n]|'(?=\w)){0,200}'"
    r"|[“„«»][^“”„«»\n]*[“”«»]"
    r"|[‘‚][^‘’‚\n]*[‘’]"
)
_EXCEL_HINT = re.compile(r'(?i)\s*"?sep=(.)"?[,;\t ]*\n')
_ANKI_TOP = re.compile(r"(# .*\n|\n)*+(?=#(sep|html|deck|note|tags|col|guid))(#[\w ]*[: ].*\n)+")
_ANKI_SEPARATORS = {"comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_CODE_FENCE = re.compile(r"(?m)^ *```\w*$")
_BLANK_LINES = re.compile(r"\n[\s,;|]*\n")
# A word processor puts a tab after these list markers, which would make cells of them.
_TABBED_MARKER = re.compile(r"(?m)^ *(?:[o§Øü]|(?:[a-zA-Z]|[ivxl]+)[.)])\t")
_WIDE_GAP = re.compile(r"(?<=[^\s.)*+-]) {2,}(?=\S)")
# What separates the words of a list that is all on one line, failing the usual signs.
_ONE_LINE_SEPARATORS = (r" (?=\d+[.)] )", r" [-–—/·*] ", r"[/·]", r"(?<=[\"”]) (?=[\"“])", " ")
_LAST_IN_SENTENCE = re.compile(r" (?:(?:and|&) )?(.*?)(?:(?<=\w{3})\.)?")
_SIGN = r"\s[-–—=→~]{1,2}>?\s|\b[-–] |[—=]|::|(: |：)|\b(?:   +| / )(?!.*(?:  | / ))"
_NO_SIGN = r"(?<=[a-z]) +(?=(?:n|v[it]?|adj|adv)\.|[一-鿿])|(?<=\w\*\*) (?=\w)"  # "**word** text"
_GLOSS = re.compile(rf"([\W\d]{{0,20}}+\w.{{0,60}}?)(?:{_SIGN}|{_NO_SIGN})(.*)")
_FIRST = re.compile(r"[^;|,=:\[{]++([;|]|,(?! )) *[^\s;|,]")  # a cell, and no code
_CARD = re.compile(r"[^,;]+,[^, ][^,]*(, [^,]+)*")  # Quizlet quotes no definition, even with commas
_TOP_LINES = 10

# Cells with only commas between them. They may yet turn out to be one entry.
_Run = list[str]


def split_glossary(text: str) -> list[Row] | None:
    """Lines of "word - meaning" as two columns, or None if most lines are something else."""
    lines = [line.strip() for line in _BLANK_LINES.sub("\n\n", text).split("\n")]
    entries = [line for line in lines if line and not re.match(COMMENT, line)]
    pairs = {line: pair for line in entries if (pair := _GLOSS.match(line))}
    plain = sum(_is_glossed(*pair.groups()) for pair in pairs.values())
    if plain < max(2, len(set(entries)) * 0.6):
        return None
    return [[pairs[line][1], pairs[line][3]] if line in pairs else [line] for line in lines]


def _is_glossed(word: str, colon: str | None, meaning: str) -> bool:
    """Unlike a row of a table that has a dash in it, and unlike "Animals: cat, dog"."""
    parts = re.split(f"[{_SEPARATORS}]", meaning)
    is_list = colon and len(parts) > 1 and all(len(part.split()) < 4 for part in parts)
    return not (is_list or re.search(rf'[{_SEPARATORS}]|^"[^"]*$|\w(   | / )', word.lstrip("•\t")))


def find_separator(text: str) -> tuple[str, str | None]:
    """A table has only one. With it comes the text, less the lines that declared it."""
    if stated := _EXCEL_HINT.match(text):
        return text[stated.end() :], stated[1]
    if anki := _ANKI_TOP.match(text):
        said = {key: it.strip() for key, it in re.findall(r"(?m)^#([\w ]+):(.*)", anki[0])}
        name = said.get("separator", "").lower()
        separator = name if len(name) == 1 else _ANKI_SEPARATORS.get(name, "\t")
        named = {said[key]: key.removesuffix(" column") for key in said if key.endswith(" column")}
        fields = iter(["Front", "Back"])
        header = [named.get(str(number)) or next(fields, "") for number in range(1, MAX_COLUMNS)]
        if names_columns(given := said.get("columns", "").split(separator), []) and given[1:]:
            header = given
        return f"{separator.join(header)}\n{text[anki.end() :]}", separator
    # Quizlet can also put its cards on one line between semicolons, or each on two lines.
    if re.fullmatch(r"([\t,])(?:;+\1){2,};*\n*", re.sub(r"[^\t,;\n]+|, |; ", "", text)):
        text = re.sub(";(?! )", "\n", text)
    elif re.fullmatch(r"([^\n\t,;|]++(?<!:)\n[^\n\t]++\n\n++){4,}+", text.strip() + "\n\n"):
        text = re.sub(r"(?<=.)\n(?=.)", "\t", text)
    top = [line for line in text.lstrip().split("\n", _TOP_LINES)[:_TOP_LINES] if line.strip()]
    for (i, line), separator in product(enumerate(top), "\t;|,"):
        cells = [cell for cell in line.split(separator, MAX_COLUMNS) if cell.strip()]
        below = [separator in under for under in top[i + 1 :]]
        if len(cells) > 1 and sum(below) * 2 > len(below) and names_columns(cells, []):
            return text, separator
    rows = [re.sub(_QUOTED, "x", _TABBED_MARKER.sub("", row[:999])) for row in top[len(top) > 3 :]]
    if sum(bool(re.search(r"\w.*\t.*\w", row)) for row in rows) >= max(2, len(rows) * 0.4):
        return text, "\t"
    if rows[2:] and all(map(_CARD.fullmatch, rows)) and any(", " in row for row in rows):
        return re.sub(r'(?m)^("[^"\n]*"|[^,\n]*),', r"\1\t", text), "\t"
    shapes = {(end[1], row.count(end[1])) if (end := _FIRST.match(row)) else None for row in rows}
    return text, shape[0] if rows[2:] and len(shapes) == 1 and (shape := shapes.pop()) else None


def split_text(text: str, separator: str | None = None) -> list[Row]:
    text = _BLANK_LINES.sub("\n\n", _CODE_FENCE.sub("", text)).strip("\n")
    if separator:
        return [[cell for run in line for cell in run] for line in _scan(text, separator)]
    lines = _scan(_TABBED_MARKER.sub("• ", text), _SEPARATORS)
    if _commas_belong_to_entries(lines):
        rows = [[",".join(run).strip(", ") for run in line] for line in lines]
    else:
        rows = [[cell for run in line for cell in _cells(run)] for line in lines]
    in_cells = any(any(map(str.strip, row[1:])) for row in rows)
    return rows if in_cells else _split_at_spaces([row[0].strip() for row in rows])


def _scan(text: str, separators: str) -> list[list[_Run]]:
    """Unlike the csv module, this takes mixed separators, any quotes, and a quote left open."""
    ends = re.escape(separators) + r"\n"
    # A spreadsheet can pad each row with thousands of empty cells.
    gap = f"[{re.escape(separators)}] *+"
    text = re.sub(f"((?:{gap}){{{MAX_COLUMNS}}})(?:{gap})++", r"\1", text)
    cell = re.compile(
        rf"((?m:^) *{COMMENT}[^\n]*"
        rf"| *+(?:{BULLET}|{NUMBER})?(?:{_QUOTED}) *(?=[{ends}]|\Z)"
        rf"|(?:(?m:^) *•)?[^{ends}]*)([{ends}]|\Z)"
    )
    lines: list[list[_Run]] = [[[]]]
    count = in_line = 0
    for scanned, match in enumerate(cell.finditer(text)):
        content, end = match.groups()
        lines[-1][-1].append(content)
        count, in_line = count + bool(content), 0 if end == "\n" else in_line + 1
        if count > MAX_CELLS or in_line > MAX_ROWS or scanned > 3 * MAX_CELLS:
            raise too_many()
        if not end:
            break
        if end == "\n":
            lines.append([[]])
        elif end not in _COMMAS:
            lines[-1].append([])
    return lines


def _cells(run: _Run) -> Row:
    last = len(run) > 2 and _LAST_IN_SENTENCE.fullmatch(run[-1].rstrip())
    return [*run[:-1], last[1]] if last else run


def _commas_belong_to_entries(lines: list[list[_Run]]) -> bool:
    """As in "Paris, Texas": the list has its shape without them, and few entries have one."""
    runs = [run for line in lines for run in line if any(map(str.strip, run))]
    with_commas = [run for run in runs if any(map(str.strip, run[1:]))]
    widths = [len(line) for line in lines if line != [[""]]]
    is_regular = len(set(widths[1:-1] if len(widths) > 4 else widths)) == 1
    are_few = 0 < len(with_commas) * 3 <= len(runs)
    # Between semicolons or tabs, Excel leaves a cell with a comma unquoted.
    if len(widths) > 2 and min(widths) == max(widths) > 1:
        return are_few or all(len(line[0]) == 1 for line in lines)
    are_rare = len(with_commas) <= 1 + len(runs) / 12
    end_lines = sum(len(run) > 1 and not run[-1].strip() for run in runs) * 2 > len(runs)
    is_plain = is_regular and are_few and are_rare and not end_lines
    return is_plain and all(map(_reads_as_one, with_commas))


def _reads_as_one(run: _Run) -> bool:
    """A name, a number or a phrase, unlike "pear, plum" and "PEAR, PLUM"."""
    text = ",".join(run)
    if (text.islower() or text.isupper()) and all(cell.strip().isalpha() for cell in run):
        return False
    flows = all(re.match(r" +[^\s\"“„«']|\d{3}\b", cell) for cell in run[1:] if cell.strip())
    is_short = len(run) == 2 or (len(run) == 3 and len(text) <= MAX_WORD_LENGTH)
    return flows and is_short and not re.fullmatch(f"|{_QUOTED}", run[0].strip())


def _split_at_spaces(lines: list[str]) -> list[Row]:
    """A space is part of an entry, unless the whole list makes no sense that way."""
    entries = [line for line in lines if line and not re.match(COMMENT, line)]
    separator = (entries and _space_separator(entries)) or "\n"
    rows = [[line] if re.match(COMMENT, line) else re.split(separator, line) for line in lines]
    if sum(map(len, rows)) > MAX_ROWS:
        raise too_many()
    return rows


def _space_separator(lines: list[str]) -> str | None:
    gaps = [len(_WIDE_GAP.findall(line)) for line in lines]
    if sum(gaps) >= 3 and (all(gaps) or median(gaps) >= 2):
        return _WIDE_GAP.pattern
    if any(re.search(r"\w\w[.!?]( [^\W\d]|$)", line) for line in lines):
        return None
    longest = max(lines, key=len)
    if len(lines) == 1 or (len(lines) == 2 and longest.count(" ") >= 20):
        signs = () if re.fullmatch(_QUOTED, longest) else _ONE_LINE_SEPARATORS
        return next((sign for sign in signs if len(re.findall(sign, longest)) >= 3), None)
    counts = [len(line.split()) for line in lines]
    is_grid = len(lines) >= 4 and len(set(counts)) == 1 and counts[0] >= 5
    is_wrapped = len(lines) >= 3 and min(counts[:-1]) >= 8
    return " " if is_grid or is_wrapped else None
