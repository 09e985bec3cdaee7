import type { Trace } from "../data";
import { Grid } from "./grid";
import type { Drawing, Lesson } from "./lesson";
import { Search } from "./search";

export function sudokuLesson(trace: Trace): Lesson {
  const { info, steps } = trace;
  const search = new Search(trace);
  const grid = new Grid(info.size);
  const backdrop = [...grid.sudoku(info), ...grid.digits(info.givens, "given")];

  function draw(index: number): Drawing {
    const undone = search.undone(index);
    const entries = [...search.written(grid, index)].filter(([cell]) => !info.givens[cell]);
    const shapes = [
      ...entries.map(([cell, value]) => grid.text(grid.cells[cell], value, "digit entry")),
      ...(undone ? grid.takenBack(undone) : grid.attempt(steps[index])),
    ];
    return { shapes };
  }

  return search.lesson({ box: grid.box(), backdrop, draw });
}
