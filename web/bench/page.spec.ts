// The size of a page of 200,000 steps, and how long it takes to open and to seek.

import { statSync } from "node:fs";
import { test } from "@playwright/test";
import { pageOf } from "../tests/traces";

const steps = 200_000;
const seeks = 100;
const hardPuzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const commands = {
  backtrack: "trace queens 10",
  brute: "trace queens 7 --method brute",
  "bitmask 12": "trace queens 12 --method bitmask",
  "bitmask 32, Japanese": "trace queens 32 --method bitmask --lang ja",
  seeds: "trace seeds 8 --seed 1",
  sudoku: `trace sudoku ${hardPuzzle}`,
};

for (const [name, command] of Object.entries(commands)) {
  test(name, async ({ page }) => {
    const address = pageOf(`${command} --max-steps ${steps}`);
    await page.goto(address.href);
    await page.locator("#position", { hasText: steps.toLocaleString("en") }).waitFor();
    const { opened, times } = await page.evaluate(
      async ([steps, seeks]) => {
        // A task queued from an animation frame runs once that frame is painted.
        const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        await painted();
        const opened = performance.now();
        const slider = document.querySelector("#slider") as HTMLInputElement;
        const times: number[] = [];
        for (let i = 1; i <= seeks; i++) {
          const start = performance.now();
          slider.valueAsNumber = 1 + ((i * 123_607) % steps);
          slider.dispatchEvent(new Event("input"));
          await painted();
          times.push(performance.now() - start);
        }
        return { opened, times: times.sort((a, b) => a - b) };
      },
      [steps, seeks],
    );
    const megabytes = (statSync(address).size / 1e6).toFixed(2);
    const [median, worst] = [times[seeks / 2], times[seeks - 1]].map(Math.round);
    console.log(
      `${name}: ${megabytes} MB, opens in ${Math.round(opened)} ms, seeks in ${median} ms (worst ${worst})`,
    );
  });
}
