import { byId } from "../dom";
import { labels } from "../labels";
import type { Lesson } from "../lessons/lesson";
import type { Panel } from "../player";

export function boardPanel(lesson: Lesson): Panel {
  const board = byId<SVGSVGElement>("board");
  board.setAttribute("aria-label", labels.board);
  return (step) => {
    const { box, shapes } = lesson.draw(step);
    board.setAttribute("viewBox", box.join(" "));
    board.replaceChildren(...shapes);
  };
}
