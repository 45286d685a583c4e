import type { ClientBase } from 'pg';

const MESSAGE =
  'The data was restored from a backup, which knows of no order placed since. Check your Alpaca account first.';

/**
 * An order in the backup is safe, since a broker takes its id once. But a turn taken after the backup
 * would be taken again under new ids. The built-in broker's book goes back with the rest, and needs
 * no pause. Says whether there was an autopilot to pause.
 */
export async function pauseAlpacaAutopilot(client: ClientBase): Promise<boolean> {
  const { rowCount } = await client.query(
    `UPDATE "Autopilot" SET "pauseReason" = 'DRIFT', "pauseMessage" = $1, "pausedAt" = now()
     WHERE mode = 'TRADING' AND NOT simulated AND "pauseReason" IS NULL AND "ownerId" IN (
       SELECT "ownerId" FROM "PaperAccount" WHERE broker = 'ALPACA' AND slot IS NOT NULL)`,
    [MESSAGE],
  );
  return rowCount !== 0;
}
