/** For the operator. What a user needs to know goes in an error or an event. */
export interface Logger {
  warn(details: { err?: unknown }, message: string): void;
  error(details: { err: unknown }, message: string): void;
}
