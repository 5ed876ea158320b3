"""Tells titles, headings and column names from words, by their wording and their place."""

import re
from dataclasses import dataclass

from .markers import COMMENT

# Alone at the top of a list, these are its header.
_NAMES_FOR_WORDS = re.compile(
    r"(?:(?:my|our|custom|english) )?(?:words?|word ?lists?|word\(s\)|terms?|vocabulary)"
    r"|names?|entries|items|code ?names?"
    r"|wort|wörter|worte|wort?liste|wörterliste|begriffe?|vokabeln?"
    r"|palabras?|términos?|vocabulario|nombre"
    r"|mots?|termes?|vocabulaire|nom"
    r"|žodis|žodžiai|zodis|zodziai|žodynas|terminas|sąvoka|pavadinimas"
)
# These are as good a word as any, so they make a header only in company.
_COLUMN_NAMES = re.compile(
    r"|n|no|nr|num|number|id|index|col|column|unnamed|list|title|text|item|entry|card|value"
    r"|category|type|theme|topic|notes?|comments?|hint|clue|meaning|definition|description"
    r"|translation|language|level|difficulty|author|added by|date|count|source|pack"
    r"|english|german|spanish|french|lithuanian|deutsch|español|français|lietuvių"
    r"|animals|foods?|places|people|things|objects|nouns?|movies|films"
    r"|nummer|spalte|liste|titel|kategorie|thema|notiz|hinweis|bedeutung|sprache"
    r"|nº|número|columna|lista|título|categoría|tema|notas?|pista|significado|idioma"
    r"|numéro|colonne|titre|catégorie|thème|remarques?|indice|définition|langue"
    r"|eil nr|numeris|stulpelis|sąrašas|kategorija|pastab(?:a|os)|užuomina|reikšmė|kalba"
)
_TITLE_WORDING = re.compile(
    r"\b(words|word ?list|codenames|vocabulary|wörter|wortliste|wörterliste|begriffe|palabras"
    r"|mots(?! croisés)|žodžiai|žodžių|sąrašas)\b|^(list of|liste (de|der|des)|lista de) "
    r"|^(my|our|meine|unsere|ma|notre|mi|nuestra) (.+ )?list[ae]?$"
)
_EXPORT_DETAIL = re.compile(
    r"(exported|created|generated|updated)\b.*[:\d]|(title|date|source|author): "
)
_RULE = re.compile(r":?[-=]{3,}:?")
_TOP_LINES = 6


@dataclass(frozen=True)
class Line:
    """A row that is not blank."""

    cells: list[str]
    marker: str
    gap_below: bool

    @property
    def text(self) -> str:
        """The only cell, or nothing if there are several."""
        return self.cells[0] if len(self.cells) == 1 else ""

    @property
    def is_rule(self) -> bool:
        return all(_RULE.fullmatch(cell) for cell in self.cells)


def names_the_words(cell: str) -> bool:
    return bool(_NAMES_FOR_WORDS.fullmatch(_bare(cell)))


def find_headers(lines: list[Line]) -> set[int]:
    """The places of the lines that hold no words."""
    headers = {i for i in range(len(lines)) if _is_heading(lines, i)}
    places = [i for i, line in enumerate(lines) if i not in headers and not line.is_rule]
    rest = [lines[i] for i in places]
    found = _above_bullets(rest) or range(_count_top_lines(rest, titled=0 in headers))
    return headers | {places[i] for i in found}


def _bare(cell: str) -> str:
    """Without case, digits or punctuation, so that "Word_1:" is "word"."""
    return " ".join(re.sub(r"[\d_.:#°]", " ", cell.casefold()).split())


def _is_column_name(cell: str) -> bool:
    return not cell.isdigit() and bool(_COLUMN_NAMES.fullmatch(_bare(cell)))


def _is_heading(lines: list[Line], i: int) -> bool:
    line = lines[i]
    if re.match(COMMENT, line.cells[0]) or line.text.endswith(":"):
        return True
    if re.fullmatch(r"([=~*-]{2,}) .+ \1", line.text):
        return True
    starts_block = i == 0 or lines[i - 1].gap_below
    underlined = not line.gap_below and i + 1 < len(lines) and lines[i + 1].is_rule
    return starts_block and underlined and not line.marker


def _above_bullets(lines: list[Line]) -> list[int]:
    """In a list that is bulleted or numbered throughout, the plain lines are its headings."""
    styles = {re.sub(r"\w+|\s", "", line.marker) for line in lines if line.marker}
    shape = "".join("m" if line.marker else "h" if line.text else "?" for line in lines)
    if len(styles) == 1 and re.fullmatch(r"(hh?mm+)(hmm+)*", shape) and shape.count("m") > 2:
        return [i for i, kind in enumerate(shape) if kind == "h"]
    return []


def _count_top_lines(lines: list[Line], titled: bool) -> int:
    """How many lines the title and the column names take."""
    for i, line in enumerate(lines[:_TOP_LINES]):
        if _is_header_row(line, lines[i + 1] if i + 1 < len(lines) else None):
            above = lines[:i]
            set_apart = i == 1 and above[0].gap_below and not line.gap_below
            if set_apart or len(line.cells) > 1 or all(" " in title.text for title in above):
                return i + 1
        if not line.text:
            break
    details = 0
    while details < len(lines) - 1 and _EXPORT_DETAIL.match(lines[details].text.casefold()):
        details += 1
    if details or titled or len(lines) < 2:
        return details
    return int(_is_title(lines[0], lines[1:]))


def _is_header_row(line: Line, below: Line | None) -> bool:
    if line.marker or (len(line.cells) > 2 and not below):
        return False
    first = line.cells[0]
    # "Word 1" heads a column, unless "Word 2" is under it.
    if below and re.search(r"\d", first) and _bare(first) == _bare(below.cells[0]):
        return False
    sure = sum(map(names_the_words, line.cells))
    known = sum(names_the_words(cell) or _is_column_name(cell) for cell in line.cells)
    if known == len(line.cells):
        return sure > 0 or known > 1
    return sure > 0 and known * 2 >= len(line.cells) and below is not None


def _is_title(first: Line, rest: list[Line]) -> bool:
    title = first.text
    if not title or first.marker:
        return False
    if " " in title and _TITLE_WORDING.search(title.casefold()):
        return True
    widths = [len(line.cells) for line in rest]
    full_rows = widths[:-1] or widths
    if sum(widths) >= 6 and min(full_rows) > 1:
        is_table = len(full_rows) > 1 and len(set(full_rows)) == 1 and widths[-1] <= widths[0]
        is_one_long_line = len(widths) == 1 and widths[0] >= 10
        if is_table or is_one_long_line or first.gap_below or _is_column_name(title):
            return True
    if not first.gap_below or len(rest) < 3:
        return False
    if any(line.gap_below for line in rest[:-1]):
        # Blank rows are common here, so the line must stand out by its length too.
        return title.count(" ") >= 2 + max(line.text.count(" ") for line in rest)
    return " " in title or _is_column_name(title)
