/** Headlines and replies come from outside, and must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n]/gu, ' ');
}

/** Progress and errors go to standard error, so that standard output holds only the result. */
export function note(text: string): void {
  console.error(printable(text));
}
