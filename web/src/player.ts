/** A part of the page, as the function that shows a step in it. */
export type Panel = (step: number) => void;

/** Steps per second. */
export const speeds = [0.5, 1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000, 50000];

/** Holds the page's whole state: the step, and whether and how fast it advances. */
export class Player {
  step = 0;
  speedIndex = speeds.indexOf(2);
  private readonly panels: Panel[] = [];
  private frame?: number;

  constructor(readonly length: number) {}

  get playing(): boolean {
    return this.frame !== undefined;
  }

  add(...panels: Panel[]): void {
    this.panels.push(...panels);
  }

  /** Stops playing and shows a step, or the nearest one that exists. */
  go(step: number): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
    this.step = Math.max(0, Math.min(step, this.length - 1));
    this.refresh();
  }

  togglePlay(): void {
    if (this.playing) {
      this.go(this.step);
      return;
    }
    if (this.step === this.length - 1) this.step = 0;
    this.advanceFrom(performance.now(), 0);
    this.refresh();
  }

  setSpeed(index: number): void {
    this.speedIndex = Math.max(0, Math.min(index, speeds.length - 1));
    this.refresh();
  }

  refresh(): void {
    for (const show of this.panels) show(this.step);
  }

  /** `owed` is the fraction of a step that had fallen due by `then`. */
  private advanceFrom(then: number, owed: number): void {
    this.frame = requestAnimationFrame((now) => {
      // A hidden tab gets no frames; it must not leap ahead when it is shown again.
      const seconds = Math.max(0, Math.min(now - then, 250)) / 1000;
      const due = owed + seconds * speeds[this.speedIndex];
      this.step += Math.floor(due);
      if (this.step >= this.length - 1) {
        this.go(this.step);
        return;
      }
      this.advanceFrom(now, due % 1);
      if (due >= 1) this.refresh();
    });
  }
}
