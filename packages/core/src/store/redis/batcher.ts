/** Small enough that Redis works on one batch while Node prepares the next, and never blocks for long. */
const MOST_PER_CALL = 32;

interface Waiting<Reply> {
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

/** Sends the commands of one event-loop turn in one call. */
export class Batcher<Command, Reply> {
  readonly #send: (commands: Command[]) => Promise<Reply[]>;
  #commands: Command[] = [];
  #waiting: Waiting<Reply>[] = [];
  #scheduled = false;

  constructor(send: (commands: Command[]) => Promise<Reply[]>) {
    this.#send = send;
  }

  run(command: Command): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.#commands.push(command);
      this.#waiting.push({ resolve, reject });
      if (this.#commands.length >= MOST_PER_CALL) this.#flush();
      else if (!this.#scheduled) {
        this.#scheduled = true;
        setImmediate(() => {
          this.#scheduled = false;
          this.#flush();
        });
      }
    });
  }

  #flush(): void {
    const [commands, waiting] = [this.#commands, this.#waiting];
    if (commands.length === 0) return;
    [this.#commands, this.#waiting] = [[], []];
    this.#send(commands).then(
      (replies) => {
        for (const [at, { resolve }] of waiting.entries()) resolve(replies[at] as Reply);
      },
      (error) => {
        for (const { reject } of waiting) reject(error);
      },
    );
  }
}
