import { Stack } from '@mantine/core';
import { useState } from 'react';
import { errorText } from '../api/error-text.ts';
import { useOrderWarningHeedMutation, type WarningFragment } from '../api/generated.ts';
import { announce, useAnnouncement } from '../ui/announcer.tsx';
import { BusyButton } from '../ui/busy-button.tsx';
import { Notice } from '../ui/notice.tsx';
import { CitedTrades } from './cited-trades.tsx';

interface Props {
  warnings: readonly WarningFragment[];
  onHoldOff: () => void;
}

/** What the trader's own record says against an order, and the way to let the order go. */
export function OrderWarnings({ warnings, onHoldOff }: Props) {
  const [, heed] = useOrderWarningHeedMutation();
  const [busy, setBusy] = useState(false);
  useAnnouncement(warnings.map(({ message }) => message).join(' '));

  async function holdOff() {
    setBusy(true);
    const answers = await Promise.all(warnings.map(({ id }) => heed({ id })));
    setBusy(false);
    // A warning that no order follows counts as heeded when it ends, so a failure here loses nothing.
    const failure = answers.find(({ error }) => error)?.error;
    announce(`You held off, and nothing was ordered. ${failure ? errorText(failure) : ''}`);
    onHoldOff();
  }

  return (
    <>
      <Notice kind="warning" title="Your record warns you">
        <Stack gap="xs" fz="xs">
          {warnings.map(({ id, message, trades }) => (
            <div key={id}>
              {message}
              <CitedTrades trades={trades} />
            </div>
          ))}
        </Stack>
      </Notice>
      <BusyButton variant="filled" size="md" fz="sm" busy={busy} onClick={() => void holdOff()}>
        Hold off
      </BusyButton>
    </>
  );
}
