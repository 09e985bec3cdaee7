// Ties the commands to keys, buttons and sliders.

import { type Command, pauseIcon } from "./commands";
import { byId, html, svg } from "./dom";
import { labels } from "./labels";
import { type Panel, type Player, speeds } from "./player";

const keyNames: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  " ": "Space",
};
const number = new Intl.NumberFormat(document.documentElement.lang).format;

function keyName({ keys: [key] }: Command): string {
  return keyNames[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

function face(icon: string, label: string): Element[] {
  return [
    svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: icon })),
    html("span", {}, label),
  ];
}

function addButtons(commands: Command[]): void {
  for (const { id, icon, label } of commands) {
    if (icon) byId("buttons").append(html("button", { id, type: "button" }, ...face(icon, label)));
  }
  for (const command of commands) {
    const button = document.getElementById(command.id);
    if (!button) continue;
    if (!command.icon) button.textContent = command.label;
    button.title = `${command.label} (${keyName(command)})`;
    button.addEventListener("click", (event) => {
      // After a mouse click, Space should play and not press the same button again.
      if (event.detail > 0) button.blur();
      command.run();
    });
  }
}

function addKeys(commands: Command[]): void {
  const help = byId<HTMLDialogElement>("keys");
  const rows = commands.flatMap((command) => [
    html("dt", {}, html("kbd", {}, keyName(command))),
    html("dd", {}, command.label),
  ]);
  help.append(html("dl", {}, ...rows), html("form", { method: "dialog" }, html("button", {}, labels.close)));

  document.addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const pressesButton = key === " " && event.target instanceof HTMLButtonElement;
    if (help.open || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
    const command = commands.find(({ keys }) => keys.includes(key));
    if (!command) return;
    event.preventDefault();
    command.run();
  });
}

function slider(id: string, label: string, max: number, changed: (value: number) => void): HTMLInputElement {
  const input = byId<HTMLInputElement>(id);
  input.max = String(max);
  input.setAttribute("aria-label", label);
  input.addEventListener("input", () => changed(input.valueAsNumber));
  return input;
}

export function controlsPanel(player: Player, commands: Command[]): Panel {
  addButtons(commands);
  addKeys(commands);
  const timeline = slider("slider", labels.step, player.length, (value) => player.go(value - 1));
  const speed = slider("speed", labels.speed, speeds.length - 1, (value) => player.setSpeed(value));
  // Tree nodes, frames and listed steps each name the step that they lead to.
  document.addEventListener("click", ({ target }) => {
    const step = (target as Element).closest("[data-step]")?.getAttribute("data-step");
    if (step) player.go(Number(step));
  });
  const position = (step: number) => `${labels.step} ${number(step)} / ${number(player.length)}`;
  // Room for the longest text, so that the slider keeps its length while it is dragged.
  const readout = byId("position");
  readout.textContent = position(player.length);
  readout.style.minWidth = `${readout.offsetWidth}px`;
  const play = byId("play");
  const faces = { paused: [...play.children], playing: face(pauseIcon, labels.pause) };

  return (step) => {
    timeline.valueAsNumber = step + 1;
    speed.valueAsNumber = player.speedIndex;
    readout.textContent = position(step + 1);
    byId("rate").textContent = labels.rate(number(speeds[player.speedIndex]));
    const wanted = player.playing ? faces.playing : faces.paused;
    if (play.firstChild !== wanted[0]) play.replaceChildren(...wanted);
    // A screen reader cannot keep up with play.
    byId("sentence").setAttribute("aria-live", player.playing ? "off" : "polite");
  };
}
