// The panels made of words: the sentence, the code, the call stack and the list of deductions.

import type { Trace } from "../data";
import { byId, html, markCurrent } from "../dom";
import { labels } from "../labels";
import type { Frame, Outline } from "../lessons/lesson";
import type { Panel } from "../player";

export function sentencePanel({ info, steps }: Trace): Panel {
  const sentence = byId("sentence");
  return (index) => {
    sentence.dataset.event = steps[index].event;
    const cut = info.truncated && index === steps.length - 1;
    sentence.replaceChildren(
      html("span", {}, steps[index].text, cut ? html("em", {}, labels.truncated) : ""),
    );
  };
}

const keywords =
  /\b(def|if|else|for|in|while|return|continue|break|and|or|not|bool|int|Sub|End|For|To|Next|If|Then|Else)\b/;

function codeLine(source: string): HTMLElement {
  const [statement, comment = ""] = source.split(/(?=# |\/\/ |' )/);
  const words = statement.split(keywords).map((part, i) => (i % 2 ? html("b", {}, part) : part));
  return html("li", {}, ...words, html("i", {}, comment));
}

export function codePanel({ info, steps }: Trace): Panel {
  const code = byId("code");
  byId("code-title").textContent = labels.code;
  code.append(...info.code.map(codeLine));
  return (index) => markCurrent(code, steps[index].line - 1);
}

function frameItem({ title, variables, state, start }: Frame): HTMLElement {
  const values = Object.entries(variables).map(([name, value]) =>
    html("code", {}, `${name}=`, html("b", {}, value)),
  );
  return html(
    "li",
    { class: state ?? "waiting", "data-step": start },
    html("span", { class: "title" }, title),
    ...values,
    state ? html("span", { class: "state" }, labels[state]) : "",
  );
}

export function stackPanel(outline: Outline): Panel {
  const stack = byId("stack");
  byId("stack-title").textContent = outline.stackTitle;
  return (index) => {
    const frames = outline.frames(index).reverse().map(frameItem);
    stack.replaceChildren(...(frames.length > 0 ? frames : [html("li", { class: "none" }, labels.noCall)]));
  };
}

export function listPanel({ steps }: Trace): Panel {
  const list = byId("list");
  byId("list-title").textContent = labels.deductions;
  list.append(...steps.map(({ text }, index) => html("li", { "data-step": index }, text)));
  return (index) => markCurrent(list, index);
}
