import { Button, Checkbox, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import type {
  AmountFragment,
  OrderPreviewInput,
  PreviewFragment,
  ReviewedFragment,
  Side,
} from '../../api/generated.ts';
import { Destination } from '../../finance/destination.tsx';
import { Money, Percent } from '../../finance/numbers.tsx';
import { OrderPreview } from '../../finance/order-preview.tsx';
import { OrderText } from '../../finance/order-text.tsx';
import { PlaceButton } from '../../finance/place-button.tsx';
import { useOrderPreview } from '../../finance/use-order-preview.ts';
import { usePlaceOrder } from '../../finance/use-place-order.ts';
import { announce } from '../../ui/announcer.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { AccountEffect } from './account-effect.tsx';

function StopMeaning({ stop, preview }: { stop: AmountFragment; preview: PreviewFragment | null }) {
  const fall = preview?.price ? 1 - Number(stop.amount) / Number(preview.price.amount) : null;
  return (
    <>
      Once the buy has filled, it sells those shares if the price falls that far.{' '}
      {fall !== null && fall <= 0 && 'The price is already there, so it would sell at once.'}
      {fall !== null && fall > 0 && (
        <>
          That is <Percent value={fall} /> below the last price; after a gap the loss is larger.
        </>
      )}
    </>
  );
}

interface Props {
  decision: ReviewedFragment;
  side: Side;
}

/** The offered order and its one button. Its component must be keyed by the orders so far. */
export function Confirmation({ decision: { id, instrument, orderOffer: offer }, side }: Props) {
  const [protect, setProtect] = useState(false);
  const [sent, setSent] = useState(false);
  const [heldOff, setHeldOff] = useState(false);
  const terms: OrderPreviewInput = {
    decisionId: id,
    symbol: instrument.symbol,
    side,
    quantity: offer.quantity,
    notional: offer.notional?.amount,
    protectiveStop: protect,
  };
  const previewed = useOrderPreview(terms);
  const placing = usePlaceOrder(terms);
  const { before, after } = previewed.preview ?? {};

  async function confirm() {
    if (sent || (await placing.place()) === null) return;
    setSent(true);
    announce(`Sent the order for ${instrument.symbol}`);
    // This form is about to give way to the order's status, which stands under the title.
    document.querySelector('h1')?.focus();
  }

  function holdOff() {
    setHeldOff(true);
    document.querySelector('h1')?.focus();
  }

  if (heldOff) {
    const again = (
      <Button variant="default" size="xs" onClick={() => setHeldOff(false)}>
        Review it again
      </Button>
    );
    return (
      <Notice title="You held off" action={again}>
        Nothing was ordered.
      </Notice>
    );
  }
  if (sent) return <Notice title="The order is sent">Its status is on its way.</Notice>;
  return (
    <Panel title="The order" aside={<Destination simulated={instrument.simulated} />}>
      <form
        onSubmit={(event) => event.preventDefault()}
        // Enter on the checkbox would otherwise submit, and only the button may confirm.
        onKeyDownCapture={(event) => {
          if (event.key === 'Enter' && event.target instanceof HTMLInputElement)
            event.preventDefault();
        }}
      >
        <Stack gap="md">
          <div>
            <Text fz="xl" fw={680}>
              <OrderText {...terms} />
            </Text>
            <Text size="sm" c="dimmed">
              At the market, for the day. {offer.note}
            </Text>
          </div>
          <OrderPreview previewed={previewed} byAmount={offer.notional !== null} />
          {before && after && <AccountEffect before={before} after={after} />}
          {offer.stopPrice && (
            <Checkbox
              checked={protect}
              onChange={({ currentTarget }) => setProtect(currentTarget.checked)}
              label={
                <>
                  Protect it with a stop at <Money value={offer.stopPrice} />
                </>
              }
              description={<StopMeaning stop={offer.stopPrice} preview={previewed.preview} />}
            />
          )}
          <PlaceButton
            placing={placing}
            previewed={previewed}
            onPlace={confirm}
            onHoldOff={holdOff}
            blocked={previewed.refused || !previewed.preview}
          >
            <span>
              Confirm: <OrderText {...terms} />
            </span>
          </PlaceButton>
        </Stack>
      </form>
    </Panel>
  );
}
