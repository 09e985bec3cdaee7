"""Makes and reads workbooks with openpyxl, which shares no code with hojin."""

import zipfile

import openpyxl
from openpyxl.styles import Border, Side
from openpyxl.utils.cell import coordinate_to_tuple

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
# Row 7, column 1 and box 7 repeat the 3.
WRONG = SOLUTION[:54] + "3" + SOLUTION[55:]
FAULT_SHADE = "FFFFD2CD"


def rows_of(line):
    return [[None if digit == "." else int(digit) for digit in line[at : at + 9]] for at in range(0, 81, 9)]


def put(sheet, corner, rows, framed=False):
    """`rows` is a list of lists, or the line of a Sudoku."""
    top, left = coordinate_to_tuple(corner)
    for row, values in enumerate(rows_of(rows) if isinstance(rows, str) else rows):
        for column, value in enumerate(values):
            cell = sheet.cell(top + row, left + column, value)
            if framed:
                cell.border = Border(*[Side("thin")] * 4)


def save(path, framed=False, **contents):
    """A workbook of one sheet. Each keyword is a cell with a value, a list of rows or a whole Sudoku."""
    book = openpyxl.Workbook()
    for corner, value in contents.items():
        if isinstance(value, list) or (isinstance(value, str) and len(value) == 81):
            put(book.active, corner, value, framed)
        else:
            book.active[corner] = value
    book.save(path)
    return path


def text_of(sheet, cells):
    return "".join("." if cell.value is None else str(cell.value) for row in sheet[cells] for cell in row)


def shaded(sheet):
    return {cell.coordinate for row in sheet for cell in row if cell.fill.fgColor.rgb == FAULT_SHADE}


def parts_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zip_parts(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return path


def replace(path, part, old, new):
    """Edits the XML of a part, for what openpyxl does not write."""
    parts = parts_of(path)
    assert old.encode() in parts[part]
    parts[part] = parts[part].replace(old.encode(), new.encode())
    return zip_parts(path, parts)
