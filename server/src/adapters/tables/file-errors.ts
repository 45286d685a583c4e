import { InvalidInputError } from '../../domain/failures/refusals.ts';

/** Enough of a value to find it by. */
const MAX_SHOWN_LENGTH = 40;

export function shown(value: string): string {
  const cut = value.length > MAX_SHOWN_LENGTH ? `${value.slice(0, MAX_SHOWN_LENGTH)}…` : value;
  return JSON.stringify(cut);
}

/** `file` is a bare or relative name, so that a message tells nothing about the server's disk. */
export function lineError(file: string, line: number, problem: string): InvalidInputError {
  return new InvalidInputError(`${file}, line ${line}: ${problem}`);
}
