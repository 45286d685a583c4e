export const EXIT = {
  done: 0,
  /** The run failed or was cancelled elsewhere, or something unexpected happened. */
  failed: 1,
  badInput: 2,
  /** There is a result, but a symbol or an agent failed. */
  partial: 3,
  unavailable: 4,
  setup: 5,
  interrupted: 130,
} as const;

/** Ends a command with a message for the user. */
export class CommandError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number) {
    super(message);
    this.exitCode = exitCode;
  }
}
