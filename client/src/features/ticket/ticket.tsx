import { SegmentedControl, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useSearch } from '@tanstack/react-router';
import { useMemo, useRef, useState, type ComponentProps } from 'react';
import type { ListingFragment, OrderPreviewInput } from '../../api/generated.ts';
import { useSession } from '../../api/session.tsx';
import { Percent } from '../../finance/numbers.tsx';
import { OrderPreview, PreviewLine } from '../../finance/order-preview.tsx';
import { OrderText } from '../../finance/order-text.tsx';
import { ORDER_SIDES } from '../../finance/order-words.ts';
import { PlaceButton } from '../../finance/place-button.tsx';
import { useOrderPreview } from '../../finance/use-order-preview.ts';
import { usePlaceOrder } from '../../finance/use-place-order.ts';
import { ACTIONS } from '../../finance/vocabulary.ts';
import { announce } from '../../ui/announcer.tsx';
import { choicesOf } from '../../ui/filter-control.tsx';
import { Panel } from '../../ui/panel.tsx';
import { colorOf } from '../../ui/theme.ts';
import { useSetSearch } from '../../ui/url-state.ts';
import { BLANK, termsOf, type Draft } from './draft.ts';
import { LevelNotice } from './level-notice.tsx';
import { PlacedOrder } from './placed-order.tsx';
import { StagedLoss } from './staged-loss.tsx';
import { TicketAccount } from './ticket-account.tsx';
import { TicketFields } from './ticket-fields.tsx';
import classes from './ticket.module.css';

/** A preview can reach a broker, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 200;

const SIDES = choicesOf(ORDER_SIDES);

interface PreviewProps extends Pick<
  ComponentProps<typeof PlaceButton>,
  'placing' | 'onPlace' | 'onHoldOff'
> {
  terms: OrderPreviewInput;
}

function LivePreview({ terms, ...button }: PreviewProps) {
  const [asked] = useDebouncedValue(terms, TYPING_PAUSE_MS);
  const previewed = useOrderPreview(terms, asked);
  const { after, refusals } = previewed.preview ?? {};
  return (
    <>
      <OrderPreview previewed={previewed} byAmount={!!terms.notional}>
        {after && refusals?.length === 0 && (
          <PreviewLine label="Position after">
            <Percent value={after.positionWeight} /> of equity
          </PreviewLine>
        )}
      </OrderPreview>
      <LevelNotice terms={terms} price={previewed.preview?.price?.amount} />
      <PlaceButton {...button} previewed={previewed} blocked={previewed.refused}>
        <OrderText {...terms} />
      </PlaceButton>
    </>
  );
}

interface Props extends Pick<ComponentProps<typeof PlacedOrder>, 'standingOf'> {
  instrument: ListingFragment & { currency: string | null };
}

export function Ticket({ instrument, standingOf }: Props) {
  const { symbol } = instrument;
  const { side = 'BUY' } = useSearch({ from: '/terminal' });
  const setSearch = useSetSearch();
  const demo = useSession().profile === 'demo' && instrument.simulated;
  const [draft, setDraft] = useState(BLANK);
  const [placedId, setPlacedId] = useState<string>();
  const sizeField = useRef<HTMLInputElement>(null);
  const terms = useMemo(() => termsOf(symbol, side, draft), [symbol, side, draft]);
  const placing = usePlaceOrder(terms);
  const edit = (change: Partial<Draft>) => setDraft((before) => ({ ...before, ...change }));

  async function sellAll(size: string) {
    await setSearch({ side: 'SELL' });
    // A buy's limit or stop would mean something else on a sell.
    edit({ ...(side === 'BUY' && BLANK), unit: 'quantity', size });
    sizeField.current?.focus();
  }

  async function buyAgain(size: string) {
    await setSearch({ side: 'BUY' });
    edit({ ...BLANK, unit: 'quantity', size });
    sizeField.current?.focus();
  }

  function clear() {
    edit({ size: '' });
    sizeField.current?.focus({ preventScroll: true });
  }

  async function submit() {
    const id = await placing.place();
    if (id === null) return;
    setPlacedId(id);
    // With no size left, the tail of a double click has nothing to send.
    clear();
    announce(`Sent the order for ${symbol}`);
  }

  return (
    <Panel title="Order ticket">
      <form onSubmit={(event) => event.preventDefault()}>
        <Stack gap="xs">
          <TicketAccount instrument={instrument} onSellAll={(size) => void sellAll(size)} />
          <SegmentedControl
            aria-label="Side"
            className={classes.side}
            __vars={{ '--tone': colorOf(ACTIONS[side].tone) }}
            data={SIDES}
            value={side}
            onChange={(chosen) => {
              edit({ level: '' });
              void setSearch({ side: chosen });
            }}
          />
          <TicketFields
            draft={draft}
            side={side}
            currency={instrument.currency}
            sizeField={sizeField}
            onEdit={edit}
          />
          {terms ? (
            <LivePreview terms={terms} placing={placing} onPlace={submit} onHoldOff={clear} />
          ) : (
            <Text size="sm" c="dimmed">
              Give {draft.type === 'MARKET' ? 'a size' : 'a size and a price'} to preview the order.
              Nothing is sent until you place it.
            </Text>
          )}
          {demo && !terms && <StagedLoss symbol={symbol} onStaged={buyAgain} />}
          {placedId && <PlacedOrder key={placedId} id={placedId} standingOf={standingOf} />}
        </Stack>
      </form>
    </Panel>
  );
}
