import { Text } from '@mantine/core';
import type { ComparedCallFragment } from '../../api/generated.ts';
import { lookOfCall } from '../../finance/call.ts';
import { Change, Percent, Quantity } from '../../finance/numbers.tsx';
import { DEPTHS, OUTLOOKS } from '../../finance/vocabulary.ts';
import type { Comparison } from './change-details.tsx';

const SET_UP: Record<string, (run: ComparedCallFragment['run']) => string | null> = {
  depth: ({ depth }) => depth && DEPTHS[depth],
  outlook: ({ outlook }) => outlook && OUTLOOKS[outlook],
  engine: ({ engine }) => (engine === 'RULES' ? 'RULES' : 'a model'),
};

function setUpNotes({ previous, current }: Comparison): string[] {
  return Object.entries(SET_UP)
    .filter(([, of]) => of(previous.run) !== of(current.run))
    .map(([name, of]) => `The ${name} was ${of(previous.run)}, and is now ${of(current.run)}. `);
}

function Lead({ previous, current, changes }: Comparison) {
  const { verdict, reports, facts, newHeadlines, priceChange } = changes;
  const call = <b>{lookOfCall(current).label}</b>;
  if ([verdict, reports, facts, newHeadlines].every(({ length }) => length === 0))
    return <>Nothing moved: the call is still {call}.</>;
  return (
    <>
      {verdict.includes('FINAL_ACTION') ? (
        <>
          The call went from <b>{lookOfCall(previous).label}</b> to {call}
        </>
      ) : (
        <>The call is still {call}</>
      )}
      {/* A confidence is in the manager's own call, so two in different calls do not compare. */}
      {verdict.includes('CONFIDENCE') && !verdict.includes('MANAGER_ACTION') && (
        <>
          , with confidence {current.confidence > previous.confidence ? 'up' : 'down'} from{' '}
          <Percent value={previous.confidence} /> to <Percent value={current.confidence} />
        </>
      )}
      {priceChange === 0 && ', at the same price'}
      {priceChange !== null && priceChange !== 0 && (
        <>
          , after a price move of <Change value={priceChange} />
        </>
      )}
      .
    </>
  );
}

/** One sentence, then whatever makes the two runs unlike. */
export function ChangeSummary(comparison: Comparison) {
  const { splitRatio } = comparison.changes;
  return (
    <div>
      <Text>
        <Lead {...comparison} />
      </Text>
      <Text size="sm" c="dimmed">
        {setUpNotes(comparison).join('')}
        {splitRatio === null &&
          'Prices are not compared: their source cannot be read, so a split cannot be ruled out.'}
        {splitRatio !== null && splitRatio !== 1 && (
          <>
            Earlier prices are restated for a <Quantity value={Math.max(splitRatio, 1)} />
            -for-
            <Quantity value={Math.max(1 / splitRatio, 1)} /> split.
          </>
        )}
      </Text>
    </div>
  );
}
