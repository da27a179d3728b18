import io
import zipfile
from pathlib import Path

import pytest
import xlsxwriter

from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.workbook import read_workbook

ROUTES = [
    ("From", "To", "Length", "Color"),
    ("Malmö", "Lund", "2", "red"),
    ("Lund", "Höör", "3", "gray"),
]
_OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def read(data):
    return read_workbook(data, Path("book"))


def cells(table):
    return [row.cells for row in table.rows]


def archive(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for name, text in parts.items():
            file.writestr(name, text)
    return content.getvalue()


def ods(rows, styles=""):
    spaces = " ".join(f'xmlns:{n}="{_OPEN_DOCUMENT}:{n}:1.0"' for n in ("office", "table", "text"))
    sheet = f'<table:table table:name="Routes">{rows}</table:table>'
    body = f"{styles}<office:body><office:spreadsheet>{sheet}</office:spreadsheet></office:body>"
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def ods_row(texts, times=1):
    filled = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    padding = '<table:table-cell table:number-columns-repeated="1000"/>'
    row = "".join(map(filled.format, texts)) + padding
    return f'<table:table-row table:number-rows-repeated="{times}">{row}</table:table-row>'


def xlsx(fill):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        fill(book, book.add_worksheet("Routes"))
    return content.getvalue()


def test_an_xls_workbook_gives_each_sheet_with_whole_numbers():
    tables = read(Path(__file__).with_name("two-sheets.xls").read_bytes()).sheets
    assert [table.sheet for table in tables] == ["Routes", "Tickets"]
    assert cells(tables[0]) == ROUTES


def test_the_empty_rest_of_an_ods_sheet_counts_toward_no_limit():
    (table,) = read(ods("".join(map(ods_row, ROUTES)) + ods_row([], times=1_048_000))).sheets
    assert cells(table) == ROUTES


def test_formulas_merged_cells_and_ticks_give_what_the_sheet_shows():
    def fill(book, sheet):
        sheet.merge_range("A3:A4", "Lund")
        sheet.write_row("B3", ["Höör", 3, True])
        sheet.write("B4", "Malmö")
        sheet.write_formula("C4", "=1+1", value=2)
        sheet.write_blank("XFD1000000", None, book.add_format({"bold": True}))
        book.add_worksheet("Old").hide()

    book = read(xlsx(fill))
    (table,) = book.sheets
    assert cells(table) == [("Lund", "Höör", "3", "true"), ("Lund", "Malmö", "2")]
    assert (table.rows[0].place, book.hidden) == ("row 3", ["Old"])


def test_a_failed_formula_is_not_an_empty_cell():
    def fill(_, sheet):
        sheet.write_formula("A1", "=NA()", value="#N/A")
        sheet.write_formula("B1", "=C1", value="")
        sheet.write("C1", "end")

    assert cells(read(xlsx(fill)).sheets[0]) == [("#N/A", "#UNCALCULATED!", "end")]
    failed = (
        '<table:table-row><table:table-cell office:value-type="string" office:string-value="" '
        'calcext:value-type="error"><text:p>#N/A</text:p></table:table-cell></table:table-row>'
    )
    assert cells(read(ods(failed)).sheets[0]) == [("#N/A",)]


def far_apart(_, sheet):
    sheet.write("A1", "near")
    sheet.write("XFD1048576", "far")


@pytest.mark.parametrize(
    "data", [xlsx(far_apart), ods(ods_row(["x"], times=10**9))], ids=["xlsx", "ods"]
)
def test_a_sheet_that_would_fill_the_memory_is_not_read(data):
    book = read(data)
    assert book.sheets == []
    assert "past the limit of 15,000 rows" in book.oversized["Routes"]


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: archive({"xl/sharedStrings.xml": b" " * (2**26 + 1)}), "64 MB"),
        (lambda: ods(ods_row(['<text:s text:c="2000000000"/>'])), "spaces"),
    ],
)
def test_a_small_file_that_would_fill_the_memory_is_refused(make, limit):
    with pytest.raises(MapkitError, match=f"past the limit of .*{limit}"):
        read(make())


@pytest.mark.parametrize(
    "data",
    [b"", b"From,To", archive({"a.txt": "b"}), xlsx(far_apart)[:900]],
    ids=["empty", "text", "another zip", "cut short"],
)
def test_a_damaged_workbook_gets_a_message(data):
    with pytest.raises(MapkitError, match="cannot be read as a workbook"):
        read(data)


def test_an_ods_sheet_shows_what_is_struck_filled_rounded_and_hidden():
    styles = (
        '<style name="gone"><text-properties text-line-through-style="solid"/></style>'
        '<style name="red"><table-cell-properties background-color="#FF0000"/></style>'
    )
    cell = '<table:table-cell table:style-name="{}" office:value-type="float" office:value="2.6">'
    cell += "<text:p>{}</text:p></table:table-cell>"
    row = cell.format("gone", "2.6") + cell.format("red", "3")
    hidden = f'<table:table-row table:visibility="collapse">{row}</table:table-row>'
    (table,) = read(ods(ods_row(["From"]) + ods_row([], times=2) + hidden, styles)).sheets
    looks = table.looks
    assert (looks.struck, looks.whole) == ({("row 4", 0)}, {("row 4", 1)})
    assert (looks.fills, looks.hidden_rows) == ({("row 4", 1): "#ff0000"}, {"row 4"})
