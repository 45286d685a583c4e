import type { Exit } from '../../domain/coaching/measures.ts';
import { ZERO } from '../../domain/money/exact.ts';
import { noteWriter, plainNote, type Note } from './note.ts';
import { PERIOD_NAMES } from './result-notes.ts';
import type { Scope } from './scope.ts';
import { byCurrency } from './trade-notes.ts';

/** In each currency, the average of the groups that exits fall into, and how many won and lost. */
function tally(
  { exits: all, where, now }: Scope,
  unit: string,
  counted: string,
  groupOf: (exit: Exit) => string | Exit,
): Note[] {
  if (all.length === 0) return [plainNote(`You have no closed trades${where} on record.`)];
  return byCurrency(all).map(([currency, exits]) => {
    const groups = new Map<string | Exit, typeof ZERO>();
    for (const exit of exits) {
      const group = groupOf(exit);
      groups.set(group, (groups.get(group) ?? ZERO).plus(exit.outcome.result));
    }
    const results = [...groups.values()];
    const mean = results.reduce((sum, result) => sum.plus(result), ZERO).div(results.length);
    const write = noteWriter(now);
    const of = `${unit}s in ${currency}${where}`;
    const average = write.money(`Average result of ${of}`, { amount: mean.toFixed(), currency });
    const won = write.number(`Winning ${of}`, results.filter((each) => each.gt(0)).length);
    const lost = write.number(`Losing ${of}`, results.filter((each) => each.lt(0)).length);
    return write.done(
      `Your average result per ${unit}${where} is ${average}, over ${write.count(`All ${of}`, results.length, unit)}${counted}: ${won} made money and ${lost} lost money.`,
    );
  });
}

/** By when the shares were closed, as in the calendar. */
export const tallyNotes = (unit: keyof typeof PERIOD_NAMES) => (scope: Scope) =>
  tally(scope, unit, ' with a closed trade', ({ trades }) =>
    PERIOD_NAMES[unit](trades[0].tradeDate),
  );

export const exitTallyNotes = (scope: Scope) => tally(scope, 'exit', '', (exit) => exit);
