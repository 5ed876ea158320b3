import datetime
import io
import re
import zipfile

import openpyxl
import pytest

from watchword.words.lists import MAX_BYTES, MAX_ROWS, Dropped
from watchword.words.lists.reader import read_list
from watchword.words.lists.refusals import UnreadableList


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def as_excel_writes(strings, cells, prologue="", row=1, sheets=1):
    """Excel keeps texts in a table of their own."""
    schemas = "http://schemas.openxmlformats.org"
    main, links = f'xmlns="{schemas}/spreadsheetml/2006/main"', f"{schemas}/officeDocument/2006"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml"
    tabs = "".join(f'<sheet name="S{n}" sheetId="{n}" r:id="a"/>' for n in range(sheets))
    return zipped(
        {
            "[Content_Types].xml": "<Types>"
            f'<Override PartName="/xl/workbook.xml" ContentType="{kind}.sheet.main+xml"/>'
            f'<Override PartName="/xl/b.xml" ContentType="{kind}.sharedStrings+xml"/></Types>',
            "xl/workbook.xml": f'<workbook {main} xmlns:r="{links}/relationships">'
            f"<sheets>{tabs}</sheets></workbook>",
            "xl/_rels/workbook.xml.rels": "<Relationships>"
            '<Relationship Id="a" Type="x/worksheet" Target="a.xml"/></Relationships>',
            "xl/a.xml": f'<worksheet {main}><sheetData><row r="{row}">{cells}</row></sheetData>'
            "</worksheet>",
            "xl/b.xml": f"{prologue}<sst {main}>{strings}</sst>",
        }
    )


def refusal(data):
    with pytest.raises(UnreadableList) as raised:
        read_list(data)
    return raised.value


def test_every_cell_is_a_word_row_by_row():
    book = workbook(A=[["Ice cream", 1984, "Paris, Texas"], [], [None, "Null\xa0", 3.5, True]])
    expected = ("Ice cream", "1984", "Paris, Texas", "Null", "3.5", "TRUE")
    assert read_list(saved(book)).words == expected


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (7, "000", "007"),
        (0.07, "0%", "7%"),
        (1984, "[Red]General", "1984"),
        (0.1 + 0.2, "General", "0.3"),
        (datetime.date(1969, 7, 20), "d-mmm", "1969-07-20"),
        (datetime.time(9, 30), "h:mm", "09:30"),
    ],
)
def test_a_number_is_read_as_it_is_meant(value, number_format, shown):
    book = workbook(A=[[value]])
    book["A"]["A1"].number_format = number_format
    assert read_list(saved(book)).words == (shown,)


def test_a_title_a_header_and_numbering():
    rows = [[], [None, "Party"], [], [None, "No.", "Word"], [None, 1, "Moon"], [None, 2, 1984]]
    result = read_list(saved(workbook(A=rows)))
    assert result.words == ("Moon", "1984")
    assert result.dropped[:2] == (Dropped("Party", "header"), Dropped("No., Word", "header"))


def test_every_sheet_counts_but_hidden_ones_and_notes():
    book = workbook(
        Notes=[["Have fun"]], Empty=[], A=[["Word"], ["Moon"]], Old=[["Fig"]], B=[["Word"], ["Sun"]]
    )
    book["Old"].sheet_state = "hidden"
    assert read_list(saved(book)).words == ("Moon", "Sun")
    assert read_list(saved(workbook(Notes=[["Moon"]], Empty=[]))).words == ("Moon",)


def test_a_whole_list_in_one_cell():
    book = workbook(A=[["apple, pear, plum, ice cream, fig, lime"]])
    assert read_list(saved(book)).words == ("apple", "pear", "plum", "ice cream", "fig", "lime")


def test_cells_far_apart():
    book = workbook(A=[["Moon"]])
    book["A"]["XFD1048576"] = "Sun"
    assert read_list(saved(book)).words == ("Moon", "Sun")


def test_shared_styled_and_calculated_text():
    data = as_excel_writes(
        "<si><r><t>Ice_x000D_</t></r><r><t>cream</t></r></si>"
        "<si><t>月</t><rPh sb='0' eb='1'><t>ツキ</t></rPh></si>",
        '<c t="s"><v>1</v></c><c t="s"><v>0</v></c><c t="str"><f>A9</f><v>Moon</v></c>'
        '<c t="e"><v>#REF!</v></c><c><v>1984.0</v></c>',
    )
    assert read_list(data).words == ("月", "Ice cream", "Moon", "1984")


def test_excels_strict_format():
    with zipfile.ZipFile(io.BytesIO(saved(workbook(A=[["Moon"]])))) as archive:
        usual = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
        strict = rb"purl.oclc.org/ooxml/\1"
        parts = {name: re.sub(usual, strict, archive.read(name)) for name in archive.namelist()}
    assert read_list(zipped(parts)).words == ("Moon",)


def test_opendocument():
    content = """<d xmlns:t="t"><body><spreadsheet><t:table t:name="A">
    <t:table-row><t:table-cell><p>Ice<s/><span>cream</span></p><annotation><p>Yum</p></annotation>
    </t:table-cell><t:table-cell t:number-columns-repeated="16000"/></t:table-row>
    <t:table-row t:number-rows-repeated="1000000"><t:table-cell><p>1984</p></t:table-cell>
    </t:table-row></t:table></spreadsheet></body></d>"""
    mime_type = "application/vnd.oasis.opendocument.spreadsheet"
    data = zipped({"mimetype": mime_type, "content.xml": content})
    assert read_list(data).words == ("Ice cream", "1984")


def test_the_unpacked_size_is_limited():
    data = as_excel_writes(" " * 20 * MAX_BYTES, "")
    assert len(data) < 30_000
    assert refusal(data).code == "too_large"


def test_the_most_words_in_markup_as_wordy_as_libreoffices():
    cells = "".join(f'<c t="s"{" " * 200}><v>{n}</v></c>' for n in range(10_000))
    strings = "".join(f"<si><t>w{n}</t></si>" for n in range(10_000))
    assert len(read_list(as_excel_writes(strings, cells)).words) == 10_000


@pytest.mark.parametrize(
    "shape",
    [
        {"cells": "<c/>" * 700_000},
        {"cells": "", "row": 10**12},
        {"cells": " " * 10**6, "sheets": 999},
    ],
    ids=["tags", "rows", "sheets"],
)
def test_a_small_file_that_means_endless_work_is_refused(shape):
    assert refusal(as_excel_writes("", **shape)).code in ("too_large", "not_a_list")


def test_too_many_rows_are_refused_before_any_is_parsed():
    sheet = '<row><c><v>1</v></c><c s="1"/></row>' * (MAX_ROWS + 1)
    assert refusal(zipped({"xl/workbook.xml": "damaged", "a.xml": sheet})).code == "too_many_words"


def test_a_column_is_chosen_in_each_sheet_that_has_it():
    table = [[None, "Word", None, "Meaning"], [None, "gato", None, "cat"]]
    data = saved(workbook(A=table, B=[["sol"]]))
    assert read_list(data).words == ("gato", "sol")
    assert read_list(data, columns=[3]).words == ("cat",)


def test_a_zip_that_understates_its_size_is_damaged():
    data = bytearray(zipped({"xl/workbook.xml": " " * 5 * MAX_BYTES}))
    size_at = data.rindex(b"PK\1\2") + 24
    data[size_at : size_at + 4] = (100).to_bytes(4, "little")
    assert "damaged" in str(refusal(bytes(data)))


def test_one_long_text_in_many_cells_is_too_large():
    data = as_excel_writes(f"<si><t>{'x' * 100_000}</t></si>", '<c t="s"><v>0</v></c>' * 10_000)
    assert refusal(data).code == "too_large"


def test_xml_entities_are_not_unfolded():
    prologue = '<!DOCTYPE sst [<!ENTITY a "moon">]>'
    data = as_excel_writes("<si><t>&a;</t></si>", '<c t="s"><v>0</v></c>', prologue)
    assert "damaged" in str(refusal(data))


def test_half_a_workbook_is_damaged():
    assert "damaged" in str(refusal(saved(workbook(A=[["Moon"]]))[:2000]))


def test_an_empty_workbook():
    assert refusal(saved(workbook(A=[]))).code == "empty"


@pytest.mark.parametrize(
    ("part", "name"),
    [("word/document.xml", "Word"), ("Index/Document.iwa", "Numbers"), ("words.txt", "zip")],
)
def test_other_zips_are_refused_by_name(part, name):
    assert name in str(refusal(zipped({part: "moon"})))
