// Keeps the step in the address as #step=K, counted from 1, so that a link leads to it.

import type { Panel, Player } from "./player";

const restMilliseconds = 250;

export function addressedStep(): number {
  return Number(/^#(?:step=)?(\d+)$/.exec(location.hash)?.[1] ?? 1) - 1;
}

/**
 * Browsers ration changes of address, so a held key, a dragged slider and play change it only when they rest.
 */
export function addressPanel(player: Player): Panel {
  let pending: number | undefined;
  const write = () => {
    if (pending === undefined) return;
    clearTimeout(pending);
    pending = undefined;
    history.replaceState(null, "", `#step=${player.step + 1}`);
  };
  for (const type of ["keyup", "click", "change"]) window.addEventListener(type, write);
  window.addEventListener("hashchange", () => player.go(addressedStep()));
  return (step) => {
    clearTimeout(pending);
    pending = step === addressedStep() ? undefined : setTimeout(write, restMilliseconds);
  };
}
