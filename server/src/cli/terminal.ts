/** Headlines and replies come from outside, and must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n]/gu, ' ');
}

/** Progress and errors go to standard error, so that standard output holds only the result. */
export function note(text: string): void {
  console.error(printable(text));
}

/** A command's result: as JSON for `--json`, and otherwise as text. */
export function print(json: boolean | undefined, result: object, text: string): void {
  console.log(json ? JSON.stringify(result, null, 2) : printable(text));
}
