import type pg from 'pg';
import { answerCopyRequests } from '../db/backups/copy-requests.ts';
import type { Database } from '../db/database.ts';
import type { RunScope } from '../db/queue.ts';
import { MINUTE_MS, SECOND_MS } from '../domain/time/instant.ts';
import { backUpIfDue } from '../services/backups/scheduled-backup.ts';
import type { Desk } from '../services/desk.ts';
import { dataDirOf } from '../settings/data-dir.ts';
import { repeat, together, type Job } from './repeat.ts';

type Needs = Pick<Desk, 'settings' | 'logger'>;

function startAnswers({ settings, logger }: Needs, pool: pg.Pool): Job {
  const complaint = 'Cannot answer `candor backup`';
  let failing = false;
  return repeat({ pauseMs: SECOND_MS, logger, complaint }, async () => {
    try {
      await answerCopyRequests(pool, dataDirOf(settings));
      failing = false;
    } catch (error) {
      if (failing) return; // Once, and not every second.
      failing = true;
      throw error;
    }
  });
}

/** One that fails is tried again at the next look. */
function startSchedule({ settings, logger }: Needs, pool: pg.Pool): Job {
  const complaint = 'The scheduled backup failed';
  return repeat({ pauseMs: 10 * MINUTE_MS, logger, complaint }, (signal) =>
    backUpIfDue(pool, settings, signal),
  );
}

/** Any process that has the embedded database open answers `candor backup`. A server also keeps the schedule. */
export function startBackups(needs: Needs, { embedded, pool }: Database, scope: RunScope): Job {
  const starts = scope === 'own runs' ? [startAnswers] : [startAnswers, startSchedule];
  return together(embedded ? starts.map((start) => start(needs, pool)) : []);
}
