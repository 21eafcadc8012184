/** The server's time, as far as its replies tell. App servers' own clocks may be minutes off. */
export class ServerClock {
  readonly local: () => number;
  #offsetMs = 0;

  constructor(local: () => number) {
    this.local = local;
  }

  now(): number {
    return this.local() + this.#offsetMs;
  }

  /** The server read its clock between `sentAt` and now, so a slow reply says little and moves the estimate little. */
  learn(serverTime: number, sentAt: number): void {
    this.#offsetMs = Math.max(serverTime - this.local(), Math.min(this.#offsetMs, serverTime - sentAt));
  }
}
