"""Reading Sudoku files and pipes, and `sudoku convert`."""

import csv
import json
import os
import select
import subprocess

import pytest
from command import HOJIN, lines, objects, run

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
ROWS = [PUZZLE[start : start + 9] for start in range(0, 81, 9)]
JAPANESE = "数独の問題\r\n" + "".join(",".join(row) + "\r\n" for row in ROWS)
FULL_WIDTH = JAPANESE.translate(str.maketrans("123456789.", "１２３４５６７８９・"))


def convert(*args, **options):
    return run("sudoku", "convert", *args, **options)


@pytest.mark.parametrize("form", "line grid sdk sdm csv json opensudoku pencilmark solo board".split())
def test_each_format_reads_back(form):
    both = f"{PUZZLE}\n{SOLUTION}\n"
    assert convert(stdin=convert("--format", form, stdin=both).stdout).stdout == both


def test_formats_look_as_documented():
    assert convert(PUZZLE, "--format", "sdk").stdout.split() == ROWS
    assert convert(PUZZLE, "--format", "sdm").stdout == PUZZLE.replace(".", "0") + "\n"
    assert convert(PUZZLE, "--format", "csv").stdout.startswith("5,3,,,7,,,,\n")
    assert convert(PUZZLE, "--format", "grid").stdout.startswith("5 3 . | . 7 . | . . .\n")
    assert convert(PUZZLE, "--format", "pencilmark").stdout.startswith("....5......3......123456789")
    assert objects("sudoku", "convert", PUZZLE)[0]["grid"][0] == [5, 3, 0, 0, 7, 0, 0, 0, 0]


def test_the_extension_picks_the_format_even_in_place(tmp_path):
    path = tmp_path / "puzzles.sdk"
    path.write_text(PUZZLE)
    convert(path, "-o", path)
    assert path.read_text().split() == ROWS


@pytest.mark.parametrize(
    "shape", [[], ["--size", 6], ["--variant", "x"], ["--variant", "jigsaw", "--size", 6]]
)
def test_what_a_verb_prints_reads_back(shape):
    puzzles = run("sudoku", "generate", "--count", 2, "--seed", 1, *shape).stdout
    for verb in (["check"], ["check", "--json"], ["check", "--format", "csv"], ["minimize", "--json"]):
        assert convert(stdin=run("sudoku", *verb, stdin=puzzles).stdout).stdout == puzzles
    solutions = run("sudoku", "solve", stdin=puzzles).stdout
    for form in ("json", "grid", "csv"):
        assert (
            convert(stdin=run("sudoku", "solve", "--format", form, stdin=puzzles).stdout).stdout == solutions
        )


def test_other_rules_are_never_written_as_classic():
    done = convert(PUZZLE, "--variant", "x", "--format", "sdm", code=2)
    assert done.stdout == "error\n" and "only classic" in done.stderr


def test_hex_is_answered_in_hex():
    puzzle = "0123456789ABCDEF" + "." * 240
    assert lines("sudoku", "solve", puzzle, "--format", "line")[0].startswith("0123456789ABCDEF")
    assert "--symbols" in convert("." + puzzle[1:], code=2).stderr
    assert convert("." + puzzle[1:], "--symbols", "hex").stdout.startswith("4x4:a2_3_")


def test_candidates_constrain_the_solver():
    marks = convert(PUZZLE, "--format", "pencilmark").stdout
    without_four_at_r1c3 = marks[:21] + "." + marks[22:]
    assert lines("sudoku", "solve", stdin=marks) == [SOLUTION]
    assert lines("sudoku", "solve", stdin=without_four_at_r1c3, code=1) == ["none"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_needs_no_flag(encoding):
    assert convert(stdin=(FULL_WIDTH * 300).encode(encoding)).stdout.split() == [PUZZLE] * 300


def test_cp932():
    assert convert(stdin=JAPANESE.encode("cp932")).stdout.split() == [PUZZLE]
    assert "--encoding cp932" in convert(stdin=FULL_WIDTH.encode("cp932"), code=2).stderr
    assert convert("--encoding", "cp932", stdin=FULL_WIDTH.encode("cp932")).stdout.split() == [PUZZLE]
    assert "not a known encoding" in convert("--encoding", "klingon", stdin=PUZZLE, code=2).stderr


def test_unreadable_inputs_are_named(tmp_path):
    assert "No such file" in convert(tmp_path / "missing.txt", code=2).stderr
    assert "Is a directory" in convert(tmp_path, code=2).stderr
    assert "it is empty" in convert(code=2).stderr
    assert "limit of 4 MiB" in convert("/dev/zero", code=2).stderr


@pytest.mark.parametrize("text", [PUZZLE + "\n", PUZZLE + "\r\n\r\n", "\n".join(ROWS) + "\n"])
def test_an_open_pipe_is_answered(text):
    with subprocess.Popen(
        [HOJIN, "sudoku", "solve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as child:
        for _ in range(3):
            child.stdin.write(text.encode())
            assert select.select([child.stdout], [], [], 60)[0]
            assert child.stdout.readline().decode() == SOLUTION + "\n"


def test_the_time_limit_ends_a_wait(tmp_path):
    os.mkfifo(tmp_path / "silent")
    convert(tmp_path / "silent", "--time-limit", 0.1, code=3)


def csv_grid(cells):
    return "".join(",".join(cells[at : at + 9]).replace(".", "") + "\n" for at in range(0, 81, 9))


def test_a_doubtful_grid_after_another_is_reported():
    text = csv_grid(PUZZLE) + ",,,,,,,,\n" + csv_grid(PUZZLE[:72] + "." * 9)
    done = convert(stdin=text, code=2)
    assert done.stdout.split() == [PUZZLE, "error"] and "empty border" in done.stderr


def test_a_numbered_header_is_no_row_even_if_the_last_row_is_empty():
    puzzle = PUZZLE[:72] + "." * 9
    assert convert(stdin="0,1,2,3,4,5,6,7,8\n" + csv_grid(puzzle)).stdout.split() == [puzzle]


def test_one_long_cell_is_a_slip():
    assert 'r1c1 holds "56"' in convert(stdin="56" + csv_grid(SOLUTION)[1:], code=2).stderr


@pytest.mark.parametrize("other", [{"solution": SOLUTION}, {"status": "new"}])
def test_a_json_puzzle_may_have_any_name(other):
    assert convert(stdin=json.dumps({"task": PUZZLE, **other})).stdout.split() == [PUZZLE]


def test_candidates_are_kept_where_they_matter():
    marks = convert(PUZZLE, "--format", "pencilmark").stdout.strip()
    spare = marks[:18] + "12.4....." + marks[27:]
    assert lines("sudoku", "minimize", spare) == lines("sudoku", "minimize", PUZZLE)
    assert objects("sudoku", "check", spare)[0]["puzzle"] == spare
    # Only the last given is left; each other cell has its digit and the next as candidates.
    pairs = [{digit, str(int(digit) % 9 + 1)} for digit in SOLUTION[:80]] + [{SOLUTION[80]}]
    needed = "".join(digit if digit in pair else "." for pair in pairs for digit in "123456789")
    for form in ("plain", "json", "csv"):
        minimal = run("sudoku", "minimize", needed, "--format", form).stdout
        assert lines("sudoku", "solve", stdin=minimal) == [SOLUTION]


@pytest.mark.parametrize("variant", ["classic", "x"])
def test_check_in_csv_has_the_verdict_and_reads_back(variant):
    wrong = ["55" + PUZZLE[2:], "--variant", variant]
    text = run("sudoku", "check", *wrong, "--format", "csv", code=1).stdout
    (row,) = csv.DictReader(text.splitlines())
    assert (row["status"], row["rows"]) == ("invalid", "bad" + " open" * 8)
    assert "r1c2" in row["faults"] and bool(row["diagonals"]) == (variant == "x")
    assert convert(stdin=text).stdout == convert(*wrong).stdout


def test_explain_does_not_wait_for_a_second_puzzle():
    with subprocess.Popen(
        [HOJIN, "sudoku", "explain"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        child.stdin.write(PUZZLE.encode() + b"\n")
        child.stdin.flush()
        assert select.select([child.stdout], [], [], 60)[0]
        assert b"single" in child.communicate()[0]
