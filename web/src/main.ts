import "./styles/page.css";
import "./styles/lists.css";
import "./styles/board.css";
import "./styles/tree.css";
import { addressedStep, addressPanel } from "./address";
import { commands } from "./commands";
import { controlsPanel } from "./controls";
import { loadTrace, type Trace } from "./data";
import { byId } from "./dom";
import { labels } from "./labels";
import { checkLesson } from "./lessons/check";
import { explainLesson } from "./lessons/explain";
import { queensLesson } from "./lessons/queens";
import { seedsLesson } from "./lessons/seeds";
import { sudokuLesson } from "./lessons/sudoku";
import { boardPanel } from "./panels/board";
import { codePanel, listPanel, sentencePanel, stackPanel } from "./panels/text";
import { treePanel } from "./panels/tree";
import { Player } from "./player";

const lessons = {
  queens: queensLesson,
  seeds: seedsLesson,
  check: checkLesson,
  sudoku: sudokuLesson,
  explain: explainLesson,
};

function followSystemTheme(): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => document.documentElement.classList.toggle("dark", dark.matches);
  dark.addEventListener("change", apply);
  apply();
}

function show(trace: Trace): void {
  document.body.dataset.lesson = trace.info.lesson;
  const lesson = lessons[trace.info.lesson](trace);
  const { outline } = lesson;
  const player = new Player(trace.steps.length);
  player.add(sentencePanel(trace), controlsPanel(player, commands(player, lesson)), addressPanel(player));
  if (outline) player.add(codePanel(trace), treePanel(outline, trace.steps), stackPanel(outline));
  else player.add(listPanel(trace));
  player.add(boardPanel(lesson.board));
  window.addEventListener("resize", () => player.refresh());
  player.go(addressedStep());
}

followSystemTheme();
loadTrace().then(show, (error) => {
  byId("sentence").textContent = `${labels.cannotOpen} (${error})`;
});
