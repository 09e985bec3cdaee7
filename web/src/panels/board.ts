import { byId, svg, update } from "../dom";
import { labels } from "../labels";
import type { Board } from "../lessons/lesson";
import type { Panel } from "../player";

export function boardPanel({ box, backdrop, draw }: Board): Panel {
  const view = byId<SVGSVGElement>("board");
  const [lower, upper] = [svg("g"), svg("g")];
  view.setAttribute("aria-label", labels.board);
  view.setAttribute("viewBox", box.join(" "));
  view.append(lower, ...backdrop, upper);
  return (step) => {
    const { beneath = [], shapes } = draw(step);
    update(lower, beneath);
    update(upper, shapes);
  };
}
