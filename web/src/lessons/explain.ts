// A solver's deductions: the candidates before each, with its pattern, placements and eliminations lit.

import type { Candidate, Step, Trace } from "../data";
import { svg } from "../dom";
import { labels } from "../labels";
import { cellSize, connector, Grid, line, type Point, ring, text } from "./grid";
import type { Drawing, Lesson } from "./lesson";

/** Lays a cell's candidates out in a small square. Each role has a shape of its own, besides a colour. */
class PencilMarks {
  private readonly across: number;
  private readonly pitch: number;

  constructor(private readonly grid: Grid) {
    this.across = Math.ceil(Math.sqrt(grid.size));
    this.pitch = 0.92 / this.across;
  }

  get radius(): number {
    return 0.46 * this.pitch * cellSize;
  }

  at([row, column, digit]: Candidate): Point {
    const offset = (place: number) => (place - (this.across - 1) / 2) * this.pitch;
    return this.grid.centre({
      row: row + offset(Math.floor((digit - 1) / this.across)),
      column: column + offset((digit - 1) % this.across),
    });
  }

  digits({ values, candidates }: Step): Element {
    const shapes = this.grid.cells.flatMap(({ row, column }, i) =>
      Array.from({ length: this.grid.size }, (_, bit) => bit + 1)
        .filter((digit) => values[i] === 0 && (candidates[i] >>> (digit - 1)) & 1)
        .map((digit) => text(this.at([row, column, digit]), digit, "candidate")),
    );
    return svg("g", { "font-size": this.radius * (this.grid.size > 9 ? 1.4 : 1.8) }, ...shapes);
  }
}

function pattern(at: Point, radius: number): Element {
  return ring(at, radius, "pattern");
}

function placed({ x, y }: Point, radius: number): Element {
  return svg("rect", {
    x: x - radius,
    y: y - radius,
    width: 2 * radius,
    height: 2 * radius,
    class: "placed",
  });
}

function removed(at: Point, radius: number): Element {
  const slash = line({ x: at.x - radius, y: at.y + radius }, { x: at.x + radius, y: at.y - radius }, "");
  return svg("g", { class: "removed" }, ring(at, radius, ""), slash);
}

function legend(grid: Grid): Element[] {
  const roles = [
    [pattern, labels.pattern],
    [placed, labels.placed],
    [removed, labels.removed],
  ] as const;
  return roles.flatMap(([shape, name], i) => {
    const { x, y } = grid.centre({ row: grid.size - 0.1, column: (i * grid.size) / roles.length });
    return [shape({ x, y }, 14), text({ x: x + 26, y }, name, "heading start")];
  });
}

export function explainLesson({ info, steps }: Trace): Lesson {
  const grid = new Grid(info.size);
  const marks = new PencilMarks(grid);
  const backdrop = [...grid.sudoku(info), ...grid.digits(info.givens, "given"), ...legend(grid)];
  const milestones = steps.flatMap((step, index) => (step.place.length > 0 ? [index] : []));

  function draw(index: number): Drawing {
    const step = steps[index];
    const entries = step.values.map((value, i) => (info.givens[i] ? 0 : value));
    const lit = new Set([
      ...step.units.flat(),
      ...step.pattern.map(([row, column]) => grid.index({ row, column })),
    ]);
    const shapes = [
      ...grid.digits(entries, "entry"),
      ...step.links.map(({ from, to, strong }) =>
        connector(marks.at(from), marks.at(to), marks.radius, strong ? "link" : "link weak"),
      ),
      ...step.pattern.map((candidate) => pattern(marks.at(candidate), marks.radius)),
      ...step.place.map((candidate) => placed(marks.at(candidate), marks.radius)),
      ...step.place.map(([row, column]) => grid.square({ row, column }, "focus")),
      ...step.remove.map(([row, column, digit]) =>
        step.values[grid.index({ row, column })]
          ? removed(grid.centre({ row, column }), 0.4 * cellSize)
          : removed(marks.at([row, column, digit]), marks.radius),
      ),
      marks.digits(step),
    ];
    return { beneath: [...lit].map((cell) => grid.square(grid.cells[cell], "active")), shapes };
  }

  // "Over" passes a run of one technique, and "out" goes on to the next step that only removes candidates.
  const nextWhere = (step: number, wanted: (later: Step) => boolean) => {
    const found = steps.findIndex((later, index) => index > step && wanted(later));
    return found < 0 ? steps.length : found;
  };
  return {
    board: { box: grid.box(0.7), backdrop, draw },
    milestones,
    milestoneName: "digit",
    over: (step) => nextWhere(step, ({ technique }) => technique !== steps[step].technique),
    out: (step) => nextWhere(step, ({ place }) => place.length === 0),
  };
}
