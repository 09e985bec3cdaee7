// The tree as it has grown by the current step. Lengths are sixteenths of the page's font size.

import type { Step } from "../data";
import { byId, svg } from "../dom";
import type { Point } from "../lessons/grid";
import type { Outline } from "../lessons/lesson";
import type { Panel } from "../player";
import { layOut, type Spot } from "./tree-layout";
import { edge, legend, nodeShapes } from "./tree-shapes";

const pitch = 24;
const margin = { left: 64, right: 8, top: 18, bottom: 34 };
const levelHeight = { least: 38, most: 84 };

/** The first level in view. It moves half a view at a time, so that the picture stays still between moves. */
function topLevel(depth: number, shown: number, height: number): number {
  const stride = Math.max(1, (shown - 1) >> 1);
  const wanted = Math.ceil((depth + 2 - shown) / stride) * stride;
  return Math.max(0, Math.min(wanted, height + 1 - shown, depth));
}

/** Fits the view's coordinates to its size, and returns the room inside the margins. */
function measure(view: SVGSVGElement): { width: number; height: number } {
  const scale = 16 / Number.parseFloat(getComputedStyle(view).fontSize);
  const [width, height] = [view.clientWidth * scale, view.clientHeight * scale];
  view.setAttribute("viewBox", `${-margin.left} ${-margin.top} ${width} ${height}`);
  return { width: width - margin.left - margin.right, height: height - margin.top - margin.bottom };
}

export function treePanel(outline: Outline, steps: Step[]): Panel {
  const { tree } = outline;
  const view = byId<SVGSVGElement>("tree");
  byId("tree-title").textContent = outline.treeTitle;
  byId("legend").append(...legend(outline.shapes));
  view.setAttribute("aria-label", outline.treeTitle);

  /** A node, and the edge to it from the point `above`. */
  function draw(spot: Spot, y: number, above: Point | undefined, step: number, current: boolean) {
    const start = tree.starts[spot.node];
    const look = outline.look(spot.node, step);
    const folded = !spot.unfolded && tree.hasChildBy(spot.node, step);
    const node = svg(
      "g",
      { class: `node ${look.shape}`, transform: `translate(${spot.x} ${y})`, "data-step": start },
      svg("title", {}, steps[start].text),
      ...nodeShapes(look, folded, current),
    );
    return { node, edges: above ? [edge(above, { x: spot.x, y }, look)] : [] };
  }

  return (step) => {
    const { width, height } = measure(view);
    const branch = tree.latestBranch(step);
    const path = tree.path(step);
    const shown = Math.max(2, Math.min(tree.height + 1, 1 + Math.floor(height / levelHeight.least)));
    const rise = Math.min(height / (shown - 1), levelHeight.most);
    const top = topLevel(path.length - 1, shown, tree.height);
    const levels = branch.length > 0 ? layOut(tree, branch.slice(top), { width, pitch, levels: shown }) : [];

    const names = levels.map((_, level) =>
      svg("text", { x: 6 - margin.left, y: level * rise, class: "level" }, outline.levelName(top + level)),
    );
    const drawn = levels.flatMap((spots, level) =>
      spots
        .filter(({ node }) => tree.starts[node] <= step)
        .map((spot) => {
          const above = top + level > 0 ? { x: (spot.parent ?? spot).x, y: (level - 1) * rise } : undefined;
          return draw(spot, level * rise, above, step, spot.node === path.at(-1));
        }),
    );
    view.replaceChildren(...names, ...drawn.flatMap(({ edges }) => edges), ...drawn.map(({ node }) => node));
  };
}
