import { CloseButton, Text } from '@mantine/core';
import { useFocusWithin, useHover, useMergedRef } from '@mantine/hooks';
import { IconCircleCheck } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { useEffect, useRef, useState } from 'react';
import type { FeedFillFragment } from '../../api/generated.ts';
import { Money, Shares } from '../../finance/numbers.tsx';
import { counted } from '../../finance/vocabulary.ts';
import { announce } from '../../ui/announcer.tsx';
import classes from './fill-notes.module.css';

const LISTED = 3;
const SHOWN_MS = 10_000;
/** Lets a burst of fills become one announcement, which follows that of the click behind it. */
const SETTLE_MS = 500;

interface Props {
  fills: FeedFillFragment[];
  latest: FeedFillFragment;
  onDone: (id: string) => void;
}

function AnnouncedFills({ fills }: Pick<Props, 'fills'>) {
  const words = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const timer = setTimeout(
      () => announce(words.current?.innerText.replaceAll(/\n+/g, '. ') ?? ''),
      SETTLE_MS,
    );
    return () => clearTimeout(timer);
  }, []);

  return (
    <div ref={words}>
      <Text size="sm" fw={650}>
        {fills.length === 1 ? 'New fill' : counted(fills.length, 'new fill')}
      </Text>
      <ul>
        {fills.slice(-LISTED).map((fill) => (
          <li key={fill.id}>
            {fill.side === 'BUY' ? 'Bought' : 'Sold'} <Shares value={fill.quantity} />{' '}
            <b>{fill.symbol}</b> at <Money value={fill.price} />
          </li>
        ))}
        {fills.length > LISTED && <li>and {fills.length - LISTED} more</li>}
      </ul>
    </div>
  );
}

function Note({ fills, latest: { id, order }, onDone }: Props) {
  const { ref: hoverRef, hovered } = useHover();
  const { ref: focusRef, focused } = useFocusWithin();
  const held = hovered || focused;

  useEffect(() => {
    if (held) return undefined;
    // A fill in a tab that nobody is looking at waits to be seen.
    const timer = setInterval(() => !document.hidden && onDone(id), SHOWN_MS);
    return () => clearInterval(timer);
  }, [id, held, onDone]);

  return (
    <section ref={useMergedRef(hoverRef, focusRef)} className={classes.notes} aria-label="Fills">
      <IconCircleCheck size={20} aria-hidden />
      <div>
        <AnnouncedFills key={id} fills={fills} />
        <Link
          to="/portfolio"
          search={{ account: order?.instrument.simulated ? 'demo' : 'real' }}
          onClick={() => onDone(id)}
        >
          See the account
        </Link>
      </div>
      <CloseButton size="sm" aria-label="Dismiss the fills" onClick={() => onDone(id)} />
    </section>
  );
}

/** Shows and announces the fills that have come since it last closed. */
export default function FillNotes({ fills }: Pick<Props, 'fills'>) {
  const [seenId, setSeenId] = useState<string>();
  const unseen = fills.slice(fills.findIndex(({ id }) => id === seenId) + 1);
  const latest = unseen.at(-1);
  return latest && <Note fills={unseen} latest={latest} onDone={setSeenId} />;
}
