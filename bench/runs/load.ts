import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { max, median } from 'simple-statistics';
import { z } from 'zod';
import { apiOf } from '../../server/test/support/api.ts';
import { DATABASE_KINDS, type DatabaseKind } from '../database.ts';
import type { Measure } from '../measure.ts';
import { serveDesk, type ServedDesk } from './served-desk.ts';

const AT_ONCE = 100;
/** The default of 16 spares a model's endpoint, and would work on these in seven waves. */
const ALL_AT_ONCE = { RUN_CONCURRENCY: String(AT_ONCE) };
const CALLS_A_RUN = 7;
const SYMBOLS = ['AAPL', 'MSFT', 'AMZN', 'JPM', 'CAT'];
/** A day on which every analyst has data for each of them. */
const AS_OF = '2025-05-20T21:00:00Z';
const STARTS = 5;
const MEMORY_BURSTS = 10;
/** The heap is still finding its size in the first bursts. */
const SETTLED_AFTER_BURSTS = 4;

/** Seconds from the first request to the last run's end. Throws unless every call was made, once. */
async function burst({ server, model }: ServedDesk): Promise<number> {
  const api = apiOf(server);
  model.requests.length = 0;
  const startedAt = performance.now();
  await Promise.all(
    Array.from({ length: AT_ONCE }, async (_, index) => {
      const symbols = [SYMBOLS[index % SYMBOLS.length]];
      const id = await api.start('analyze', { symbols, depth: 'PRO', asOf: AS_OF, fresh: true });
      let last = '';
      for await (const { type } of api.events(id)) {
        if (type.endsWith('FAILED')) throw new Error(`A run failed. ${server.output.stderr}`);
        last = type;
      }
      if (last !== 'RUN_COMPLETED') throw new Error(`A run ended with ${last}`);
    }),
  );
  const seconds = (performance.now() - startedAt) / 1000;
  if (model.requests.length !== AT_ONCE * CALLS_A_RUN)
    throw new Error(`${AT_ONCE} runs made ${model.requests.length} calls`);
  return seconds;
}

async function secondsToReady(desk: ServedDesk): Promise<number> {
  await desk.server.kill('SIGTERM');
  const startedAt = performance.now();
  await desk.start();
  if (!(await fetch(`${desk.server.url}/readyz`)).ok) throw new Error('The server is not ready');
  return (performance.now() - startedAt) / 1000;
}

function residentMegabytes({ server }: ServedDesk): number {
  const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', String(server.child.pid)]);
  return Math.round((z.coerce.number().parse(kibibytes.toString()) * 1024) / 1e6);
}

async function measureOn(kind: DatabaseKind): Promise<Measure[]> {
  const desk = await serveDesk(kind, ALL_AT_ONCE);
  try {
    const [first, second] = [await burst(desk), await burst(desk)];
    const starts: number[] = [];
    while (starts.length < STARTS) starts.push(await secondsToReady(desk));
    return [
      { label: `${kind}: ${AT_ONCE} PRO runs at once`, value: first, unit: 's', atMost: 15 },
      { label: `${kind}: ${AT_ONCE} more`, value: second, unit: 's', atMost: 15 },
      {
        label: `${kind}: warm start, median of ${STARTS}`,
        value: median(starts),
        unit: 's',
        atMost: 4,
      },
      { label: `${kind}: warm start, slowest`, value: max(starts), unit: 's' },
    ];
  } finally {
    await desk.close();
  }
}

async function measureDefaults(kind: DatabaseKind): Promise<Measure> {
  const desk = await serveDesk(kind);
  const value = await burst(desk).finally(() => desk.close());
  return { label: `${kind}: ${AT_ONCE} PRO runs, by default 16 at once`, value, unit: 's' };
}

async function measureMemory(): Promise<Measure[]> {
  const desk = await serveDesk('PGlite', ALL_AT_ONCE);
  try {
    const readings: number[] = [];
    while (readings.length < MEMORY_BURSTS) {
      await burst(desk);
      await sleep(1000);
      readings.push(residentMegabytes(desk));
    }
    const settled = readings.slice(SETTLED_AFTER_BURSTS);
    const [earlier, later] = [settled.slice(0, 3), settled.slice(-3)];
    return [
      ...readings.map((value, index) => ({
        label: `PGlite: resident after ${(index + 1) * AT_ONCE} runs`,
        value,
        unit: 'MB',
        ...(index === MEMORY_BURSTS - 1 && { atMost: 800 }),
      })),
      {
        label: 'PGlite: the last three against the three before',
        value: median(later) / median(earlier),
        unit: '×',
        atMost: 1.05,
      },
    ];
  } finally {
    await desk.close();
  }
}

export async function loadSuite(): Promise<Measure[]> {
  const measures: Measure[] = [];
  for (const kind of DATABASE_KINDS)
    measures.push(...(await measureOn(kind)), await measureDefaults(kind));
  return [...measures, ...(await measureMemory())];
}
