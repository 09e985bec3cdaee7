import type { Tree } from "../tree";

export type Box = [left: number, top: number, width: number, height: number];

/** What a step adds to the board, beneath its backdrop and on top of it. */
export interface Drawing {
  beneath?: Element[];
  shapes: Element[];
}

/** A picture in units of a hundredth of a cell. */
export interface Board {
  box: Box;
  backdrop: Element[];
  draw(step: number): Drawing;
}

export interface Frame {
  title: string;
  variables: Record<string, string>;
  state?: "running" | "returning" | "resuming";
  /** The step at which the frame began. */
  start: number;
}

/** How a node of the tree looks at some step. */
export interface Look {
  shape: "open" | "done" | "pruned" | "solution";
  label: string;
  /** A mark to hang under it. */
  outcome?: string;
  /** A solution has been found below it. */
  fruitful?: boolean;
}

/** The run of a program: its calls or loops as a tree, and its variables. */
export interface Outline {
  tree: Tree;
  stackTitle: string;
  treeTitle: string;
  /** The shapes that the legend explains. */
  shapes: Look["shape"][];
  levelName(depth: number): string;
  look(node: number, step: number): Look;
  /** Outermost first. */
  frames(step: number): Frame[];
}

/** One kind of trace. All that it shows is a function of the step, so going back restores it exactly. */
export interface Lesson {
  board: Board;
  /** Absent when the steps are a plain list. */
  outline?: Outline;
  /** The steps that "next solution" visits, and what they are. */
  milestones: number[];
  milestoneName: "solution" | "mark" | "digit";
  over(step: number): number;
  out(step: number): number;
}
