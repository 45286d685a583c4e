/** Postgres's connection, overload and shutdown classes, Prisma's codes for them, and the socket's own. */
const CODE =
  /^(08...|53300|57P0[123]|P100[128]|P1017|P2037|ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT)$/;
/** `pg` gives these no code, and Prisma quotes a raw query's code only in its message. */
const MESSAGE =
  /Connection terminated|is not queryable|timeout exceeded when trying to connect|Can't reach database server|Server has closed the connection|the database system is (starting up|shutting down|in recovery mode|not yet accepting)|too many clients|terminating connection due to/;

/** Whether a statement failed only because the database was away, so that it is worth repeating. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ('code' in error && CODE.test(String(error.code))) || MESSAGE.test(error.message);
}
