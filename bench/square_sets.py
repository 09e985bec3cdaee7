"""Inputs and checks for the jobs that make and complete squares."""

import random

Square = list[list[int]]


def squares_in(output: str) -> list[Square]:
    blocks = output.split("\n\n")
    return [[[int(cell) for cell in row.split()] for row in block.splitlines()] for block in blocks]


def all_lines(square: Square) -> Square:
    diagonals = [[row[i] for i, row in enumerate(rows)] for rows in (square, square[::-1])]
    return [*square, *(list(column) for column in zip(*square)), *diagonals]


def require_givens(given: str, output: str) -> None:
    cells = output.split()
    if not cells or (
        given and any(old not in ("_", new) for old, new in zip(given.split(), cells, strict=True))
    ):
        raise ValueError("the output is empty, or a given has changed")


def check_magic(given: str, output: str) -> None:
    require_givens(given, output)
    for square in squares_in(output):
        numbers = sorted(number for row in square for number in row)
        if len({sum(line) for line in all_lines(square)}) != 1 or numbers != list(
            range(1, len(square) ** 2 + 1)
        ):
            raise ValueError("a square is not normal and magic")


def check_diagonal_latin(given: str, output: str) -> None:
    require_givens(given, output)
    for square in squares_in(output):
        if any(sorted(line) != list(range(len(square))) for line in all_lines(square)):
            raise ValueError("a square is not a diagonal Latin square")


def half_given(square: Square, count: int) -> str:
    """Copies of a square, each with another half of its cells blank."""
    order = len(square)
    choose = random.Random(1).sample
    copies = []
    for _ in range(count):
        blanks = set(choose(range(order * order), order * order // 2))
        cells = ["_" if at in blanks else str(square[at // order][at % order]) for at in range(order * order)]
        copies.append("".join(" ".join(cells[at : at + order]) + "\n" for at in range(0, len(cells), order)))
    return "\n".join(copies)


def half_magic_6() -> str:
    """From Conway's LUX square."""
    rows = (
        "32 29 4 1 24 21/30 31 2 3 22 23/12 9 17 20 28 25/10 11 18 19 26 27/13 16 36 33 5 8/14 15 34 35 6 7"
    )
    return half_given(squares_in(rows.replace("/", "\n"))[0], 500)


def half_latin_29() -> str:
    return half_given([[(2 * row + column) % 29 for column in range(29)] for row in range(29)], 50)
