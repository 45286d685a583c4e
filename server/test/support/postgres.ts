import { randomBytes } from 'node:crypto';
import { Client } from 'pg';

/** With this set, tests make their databases on that server instead of embedding them. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

export const uniqueName = () => `candor_test_${randomBytes(6).toString('hex')}`;

export function databaseUrl(name: string): string | undefined {
  return POSTGRES_URL && Object.assign(new URL(POSTGRES_URL), { pathname: `/${name}` }).href;
}

export async function onPostgres(sql: string): Promise<void> {
  const client = new Client(POSTGRES_URL);
  await client.connect();
  try {
    await client.query(sql);
  } finally {
    await client.end();
  }
}
