import { Text } from '@mantine/core';
import { useState } from 'react';
import { Needs } from '../../api/access.tsx';
import { errorText } from '../../api/error-text.ts';
import { useOrderCancelMutation, type OrderFieldsFragment } from '../../api/generated.ts';
import { ORDER_SIDES } from '../../finance/order-words.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { colorOf } from '../../ui/theme.ts';

/** The button goes with its order, so the keyboard carries on from the panel around it. */
function focusPanel(panel: HTMLElement | null) {
  panel?.setAttribute('tabindex', '-1');
  panel?.focus({ preventScroll: true });
}

export function CancelButton({ order }: { order: OrderFieldsFragment }) {
  const [{ fetching }, cancelOrder] = useOrderCancelMutation();
  const [remark, setRemark] = useState<{ text: string; failed: boolean }>();
  const name = `the order to ${ORDER_SIDES[order.side].toLowerCase()} ${order.instrument.symbol}`;

  async function cancel(panel: HTMLElement | null) {
    const { data, error } = await cancelOrder({ id: order.id });
    const result = data?.result;
    if (result?.__typename === 'Order' && result.status === 'CANCELLED') {
      announce(`Cancelled ${name}`);
      return focusPanel(panel);
    }
    const failed = result?.__typename !== 'Order';
    const text = failed ? (result?.message ?? errorText(error)) : 'Asked the broker to cancel it.';
    setRemark({ text, failed });
    announce(text);
    if (!failed) focusPanel(panel);
  }

  return (
    <>
      {order.open && (
        <Needs scope="TRADE">
          <BusyButton
            aria-label={`Cancel ${name}`}
            busy={fetching}
            onClick={({ currentTarget }) => void cancel(currentTarget.closest('section'))}
          >
            Cancel
          </BusyButton>
        </Needs>
      )}
      {remark && (order.open || remark.failed) && (
        <Text size="xs" mt={2} c={remark.failed ? colorOf('loss') : 'dimmed'}>
          {remark.text}
        </Text>
      )}
    </>
  );
}
