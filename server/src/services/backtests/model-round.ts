import { Decimal } from 'decimal.js';
import { readCharged, readDayCalls } from '../../db/backtests/backtest-calls.ts';
import { toColumn } from '../../db/columns.ts';
import { saveCalls } from '../../db/cost/call-rows.ts';
import type { Backtest } from '../../db/generated/prisma/client.ts';
import { RefusedError, UnavailableError } from '../../domain/failures/refusals.ts';
import type { StepKey } from '../../domain/runs/nodes.ts';
import type { Day } from '../../domain/time/day.ts';
import type { LanguageModel } from '../../ports/language-model.ts';
import { meteredModel, type Meter } from '../cost/metered-model.ts';
import type { Desk } from '../desk.ts';
import { WriteBehind } from '../runs/write-behind.ts';
import { decideRoundByRules, type Decider } from './decide-round.ts';
import { runGraph } from './graph-round.ts';

type Needs = Pick<Desk, 'prisma' | 'models' | 'logger'>;

/** After so many decision days in a row on which the model failed every symbol, it is taken to be down. */
const MAX_LOST_DAYS = 3;

/** The whole backtest is one run to the budgets. What a day was told before a crash is not paid for twice. */
async function meterFor(
  { prisma }: Needs,
  { id, ownerId }: Backtest,
  day: Day,
  writes: WriteBehind,
): Promise<Meter> {
  const earlier = await readDayCalls(prisma, id, day);
  const link = { backtestId: id, backtestDay: toColumn(day) };
  return {
    tab: { payer: ownerId, total: new Decimal(await readCharged(prisma, id)) },
    answers: new Map(
      earlier.flatMap(({ promptHash, output }) =>
        output === null ? [] : [[promptHash, { output, source: null }]],
      ),
    ),
    cache: 'read and write',
    save: (records) => saveCalls(prisma, { id: null, ownerId }, records, link).then(() => true),
    later: (work) => writes.regardless(work),
  };
}

/** Beside each of the model's decisions stands that of RULES on the same facts. */
export function modelDecider(needs: Needs, backtest: Backtest): Decider {
  let lostDays = 0;
  return async (sitting, stopping) => {
    const control = new AbortController();
    const signal = AbortSignal.any([stopping, control.signal]);
    const writes = new WriteBehind((error) => control.abort(error));
    const meter = await meterFor(needs, backtest, sitting.day, writes);
    const errors: unknown[] = [];
    const modelFor = (key: StepKey): LanguageModel => ({
      complete: (request, observer) =>
        meteredModel(needs.models, meter, key)
          .complete(request, observer)
          .catch((error: unknown) => {
            errors.push(error);
            throw error;
          }),
    });
    const decided = await runGraph(sitting, { writes, modelFor, logger: needs.logger, signal });
    signal.throwIfAborted();
    // A day that a budget has thinned out would be the budget's result, not the model's.
    const refusal = errors.find((error) => error instanceof RefusedError);
    if (refusal) throw refusal;

    const failures = decided.filter((attempt) => 'failure' in attempt);
    lostDays = errors.length > 0 && failures.length === decided.length ? lostDays + 1 : 0;
    if (lostDays >= MAX_LOST_DAYS)
      throw new UnavailableError(
        `The model gave no decision on ${MAX_LOST_DAYS} decision days in a row. ${failures[0]?.failure}`,
      );
    const shadows = await decideRoundByRules(sitting, signal);
    return decided.map((attempt, index) => {
      const shadow = shadows[index];
      return { ...attempt, rules: shadow && 'rules' in shadow ? shadow.rules : null };
    });
  };
}
