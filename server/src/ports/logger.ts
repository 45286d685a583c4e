interface Details {
  err?: unknown;
  requestId?: string;
  [other: string]: unknown;
}

/** For the operator. What a user needs to know goes in an error or an event. */
export interface Logger {
  warn(details: Details, message: string): void;
  error(details: Details & { err: unknown }, message: string): void;
}

/** Only requests are logged below a warning. */
export interface RequestLogger extends Logger {
  info(details: object, message: string): void;
  debug(details: object, message: string): void;
  isLevelEnabled(level: 'info' | 'debug'): boolean;
}
