import { ActionIcon, Text } from '@mantine/core';
import { IconStar, IconX } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { useRef } from 'react';
import { Needs } from '../../api/access.tsx';
import type { WatchedFragment } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Change, Money } from '../../finance/numbers.tsx';
import { withoutQuoteErrors } from '../../finance/quote-errors.ts';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { colorOf } from '../../ui/theme.ts';
import type { Watching } from './use-watchlist.ts';
import classes from './watchlist.module.css';

interface RowProps {
  instrument: WatchedFragment;
  chosen: boolean;
  /** Why its source gave no quote. */
  failure: string | undefined;
}

function Row({ instrument: { symbol, name, quote }, chosen, failure }: RowProps) {
  const doubt = quote ? quote.stale && 'Stale' : 'No price';
  return (
    <Link
      to="/terminal"
      search={({ range }) => ({ symbol, range })}
      className={classes.row}
      data-chosen={chosen || undefined}
      title={quote ? `${name} · ${formatInstant(quote.at)} · ${quote.source}` : name}
    >
      <Text span inherit fw={650} truncate>
        {symbol}
      </Text>
      <Money value={quote?.price} unknown={failure ?? 'Its source has no price'} />
      <Text span c="dimmed" truncate>
        {name}
      </Text>
      {doubt ? (
        <Text span c={colorOf('amber')}>
          {doubt}
        </Text>
      ) : (
        <Change value={quote?.change} unknown="The close before is unknown" />
      )}
    </Link>
  );
}

export function Watchlist({ watching, chosen }: { watching: Watching; chosen?: string }) {
  const { query, failureAt } = withoutQuoteErrors(watching.query);
  const frame = useRef<HTMLDivElement>(null);

  function remove(symbol: string) {
    // The button goes with its row, so the keyboard carries on from the list.
    frame.current?.focus({ preventScroll: true });
    void watching.watch(symbol, false);
  }

  return (
    <Panel title="Watchlist">
      <div ref={frame} tabIndex={-1} style={{ outline: 'none' }}>
        <Loaded query={query} what="the watchlist">
          {({ watchlist: { instruments } }) => (
            <>
              {watching.problem && <Notice kind="failure">{watching.problem}</Notice>}
              {instruments.length === 0 ? (
                <Empty icon={IconStar} title="Nothing watched yet">
                  <Needs scope="RESEARCH" otherwise="Your role keeps no watchlist.">
                    Open a symbol and press Watch to follow its price here.
                  </Needs>
                </Empty>
              ) : (
                <ul className={classes.list}>
                  {instruments.map((instrument, index) => (
                    <li key={instrument.symbol}>
                      <Row
                        instrument={instrument}
                        chosen={instrument.symbol === chosen}
                        failure={failureAt(`watchlist.instruments.${index}`)}
                      />
                      <Needs scope="RESEARCH">
                        <ActionIcon
                          variant="subtle"
                          color={colorOf('neutral')}
                          size={24}
                          aria-label={`Remove ${instrument.symbol} from the watchlist`}
                          onClick={() => remove(instrument.symbol)}
                        >
                          <IconX size={13} aria-hidden />
                        </ActionIcon>
                      </Needs>
                    </li>
                  ))}
                </ul>
              )}
            </>
          )}
        </Loaded>
      </div>
    </Panel>
  );
}
