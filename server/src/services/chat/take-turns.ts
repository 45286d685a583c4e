import type { Leases } from '../../db/leases.ts';
import { Turns } from '../turns.ts';

/** More than a person has tabs open; beyond it, a script is piling up model calls. */
const MAX_IN_LINE = 10;

const turns = new Turns(MAX_IN_LINE, `${MAX_IN_LINE} questions are waiting for a reply.`);

/** One question at a time for each run or trader, so each sees the replies and charges before it. */
export function inTurn<Result>(
  leases: Leases,
  key: string,
  work: () => Promise<Result>,
): Promise<Result> {
  return turns.take(key, () => leases.inTurn(`chat ${key}`, work));
}
