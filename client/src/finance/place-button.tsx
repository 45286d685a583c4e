import { Button, Loader } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import { Notice } from '../ui/notice.tsx';
import { OrderWarnings } from './order-warnings.tsx';
import type { Previewed } from './use-order-preview.ts';
import type { Placing } from './use-place-order.ts';

interface Props {
  placing: Placing;
  previewed: Previewed;
  /** The preview stands in the way, and says why. */
  blocked: boolean;
  onPlace: () => Promise<void>;
  onHoldOff: () => void;
  children: ReactNode;
}

/**
 * The default button of the form around it, unless there is a warning, which Enter in a field must
 * not override. It is never `disabled`, which would drop the keyboard's place.
 */
export function PlaceButton(props: Props) {
  const {
    placing: { failure },
    previewed,
    blocked,
    onPlace,
    onHoldOff,
    children,
  } = props;
  const pressed = useRef(false);
  const [placing, setPlacing] = useState(false);
  // After a lost answer, the preview may be objecting to the very order that it placed.
  const off = blocked && !failure?.unanswered;
  const warnings = blocked || failure?.unanswered ? [] : (previewed.preview?.warnings ?? []);
  const warned = warnings.length > 0;

  async function press() {
    if (off || pressed.current) return;
    pressed.current = true;
    setPlacing(true);
    if (warned || failure?.unanswered || !(await previewed.isWarned())) await onPlace();
    pressed.current = false;
    setPlacing(false);
  }

  return (
    <>
      {failure?.unanswered && (
        <Notice kind="caution" title="No answer: the order may have been placed">
          {failure.message} Sending it again, unchanged, cannot order twice.
        </Notice>
      )}
      {failure && !failure.unanswered && !blocked && (
        <Notice kind="failure" title="Nothing was ordered">
          {failure.message}
        </Notice>
      )}
      {warned && <OrderWarnings warnings={warnings} onHoldOff={onHoldOff} />}
      <Button
        type={warned ? 'button' : 'submit'}
        variant={warned ? 'default' : 'filled'}
        size="md"
        fz="sm"
        h="auto"
        py="sm"
        styles={{ label: { whiteSpace: 'normal', lineHeight: 1.3 } }}
        fullWidth
        aria-disabled={off || placing}
        data-disabled={off || undefined}
        leftSection={placing && <Loader size={16} color="currentColor" />}
        // Enter in a field arrives as a click too.
        onClick={(event) => {
          event.preventDefault();
          if (!warned || event.detail <= 1) void press();
        }}
      >
        {failure?.unanswered ? 'Send it again' : warned ? 'Place it anyway' : children}
      </Button>
    </>
  );
}
