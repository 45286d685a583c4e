import type pg from 'pg';

/** Lends one connection for all of the work. */
export async function withClient<Result>(
  pool: pg.Pool,
  work: (client: pg.PoolClient) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  try {
    const result = await work(client);
    client.release();
    return result;
  } catch (error) {
    client.release(true); // Dropping the connection rolls its transaction back.
    throw error;
  }
}
