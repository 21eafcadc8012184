/** All that a command touches outside itself. */
export interface Terminal {
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The answer, on standard output. */
  print(text: string): void;
  /** Progress and errors, on standard error. */
  note(text: string): void;
}

export interface Command {
  readonly summary: string;
  readonly help: string;
  run(args: string[], terminal: Terminal): Promise<void>;
}

/** The command was typed wrongly. */
export class UsageError extends Error {}
