/** Candor cannot start as it is set up. The message is one line that says what to do. */
export class SetupError extends Error {}
