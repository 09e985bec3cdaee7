// Everything that a key or a button can do.

import { countUpTo } from "./data";
import { byId } from "./dom";
import { labels } from "./labels";
import type { Lesson } from "./lessons/lesson";
import type { Player } from "./player";

export interface Command {
  id: string;
  label: string;
  /** Values of KeyboardEvent.key, letters in lower case. The first is the one that the help shows. */
  keys: string[];
  /** The outline of the icon, in a square of 24; without one the command has no button in the footer. */
  icon?: string;
  run(): void;
}

export const pauseIcon = "M8 5v14M16 5v14";

/** The step that a command leads to, or undefined where there is none. */
type Move = (step: number) => number | undefined;

export function commands(player: Player, lesson: Lesson): Command[] {
  const move = (id: string, label: string, keys: string[], target: Move, icon?: string): Command => ({
    id,
    label,
    keys,
    icon,
    run: () => player.go(target(player.step) ?? player.step),
  });
  const { milestones, milestoneName } = lesson;
  const leap = Math.ceil(player.length / 10);
  const previous: Move = (step) => milestones[countUpTo(milestones, step - 1) - 1];
  const next: Move = (step) => milestones[countUpTo(milestones, step)];
  return [
    move("first", labels.first, ["Home"], () => 0, "M6 5v14M18 5l-8 7 8 7"),
    move("back", labels.back, ["ArrowLeft"], (step) => step - 1, "M15 5l-8 7 8 7"),
    { id: "play", label: labels.play, keys: [" "], icon: "M7 5v14l12-7z", run: () => player.togglePlay() },
    move("forward", labels.forward, ["ArrowRight"], (step) => step + 1, "M9 5l8 7-8 7"),
    move("over", labels.over, ["ArrowDown"], lesson.over, "M4 15a8 8 0 0 1 16 0m-4-3l4 4 3-5M12 18v.1"),
    move("out", labels.out, ["ArrowUp"], lesson.out, "M12 15V4M7 9l5-5 5 5M12 20v.1"),
    move(
      "next",
      labels.next[milestoneName],
      ["n"],
      next,
      "M12 3l2.7 6 6.3.6-4.7 4.4 1.3 6.5-5.6-3.3-5.6 3.3 1.3-6.5L3 9.6 9.3 9z",
    ),
    move("last", labels.last, ["End"], () => player.length, "M18 5v14M6 5l8 7-8 7"),
    move("previous", labels.previous[milestoneName], ["p"], previous),
    move("leap-back", labels.leapBack, ["PageUp"], (step) => step - leap),
    move("leap-forward", labels.leapForward, ["PageDown"], (step) => step + leap),
    { id: "slower", label: labels.slower, keys: ["-"], run: () => player.setSpeed(player.speedIndex - 1) },
    {
      id: "faster",
      label: labels.faster,
      keys: ["+", "="],
      run: () => player.setSpeed(player.speedIndex + 1),
    },
    {
      id: "theme",
      label: labels.theme,
      keys: ["t"],
      run: () => document.documentElement.classList.toggle("dark"),
    },
    { id: "help", label: labels.help, keys: ["?"], run: () => byId<HTMLDialogElement>("keys").showModal() },
  ];
}
