import { Text } from '@mantine/core';
import type { ComparedCallFragment } from '../../api/generated.ts';
import { Change, Percent, Quantity } from '../../finance/numbers.tsx';
import { DEPTHS, OUTLOOKS } from '../../finance/vocabulary.ts';
import type { Comparison } from './change-details.tsx';

function setUpOf({ run: { depth, outlook, engine } }: ComparedCallFragment): string {
  const writer = engine === 'RULES' ? 'RULES' : 'a model';
  return [depth && DEPTHS[depth], outlook && OUTLOOKS[outlook], writer].filter(Boolean).join(', ');
}

function Lead({ previous, current, changes }: Comparison) {
  const { verdict, reports, facts, newHeadlines, priceChange } = changes;
  const call = <b>{current.finalAction}</b>;
  if ([verdict, reports, facts, newHeadlines].every(({ length }) => length === 0))
    return <>Nothing moved: the call is still {call}.</>;
  return (
    <>
      {verdict.includes('FINAL_ACTION') ? (
        <>
          The call went from <b>{previous.finalAction}</b> to {call}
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
  const [then, now] = [setUpOf(comparison.previous), setUpOf(comparison.current)];
  return (
    <div>
      <Text>
        <Lead {...comparison} />
      </Text>
      <Text size="sm" c="dimmed">
        {then !== now && `That run was ${then}; this one is ${now}. `}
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
