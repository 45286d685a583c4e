import { Button, Code } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useDesk } from '../../api/desk.ts';
import type { AccountStateFragment } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { counted } from '../../finance/vocabulary.ts';
import { useAnnouncement } from '../../ui/announcer.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Points } from '../../ui/points.tsx';

const OUT_OF_SYNC = 'Out of sync with Alpaca';

/** The server reports a reset for the account's whole life, so the browser remembers that it was read. */
function ResetNotice({ openedAt }: { openedAt: string }) {
  const [read, setRead] = useLocalStorage({
    key: 'candor-reset-read',
    defaultValue: '',
    getInitialValueInEffect: false,
  });
  if (read === openedAt) return null;
  const dismiss = (
    <Button variant="default" size="xs" onClick={() => setRead(openedAt)}>
      Dismiss
    </Button>
  );
  return (
    <Notice title="The Alpaca account was reset or replaced" action={dismiss}>
      Candor noticed on {formatInstant(openedAt)}, and closed the old account’s open orders. This
      page starts from then. Earlier trades stay in your record.
    </Notice>
  );
}

export function AccountNotices({ status }: { status: AccountStateFragment }) {
  const { marketSource } = useDesk();
  const { broker, problem, drift, halt, simulated } = status;
  const unreachable =
    broker === 'ALPACA' ? 'Alpaca cannot be reached' : 'The account cannot be read';
  useAnnouncement(problem === null ? null : unreachable);
  useAnnouncement(drift.length > 0 ? OUT_OF_SYNC : null);
  return (
    <>
      {problem !== null && (
        <Notice kind="failure" title={unreachable}>
          <div>{problem}</div>
          Orders are shown as Candor last knew them, and no new one can be placed. This page keeps
          trying.
        </Notice>
      )}
      {drift.length > 0 && (
        <Notice kind="warning" title={OUT_OF_SYNC}>
          Alpaca has {counted(drift.length, 'open order')} that Candor did not place, and cannot
          cancel. This clears when {drift.length === 1 ? 'it fills, or is' : 'they fill, or are'}{' '}
          cancelled in Alpaca’s dashboard.
          <Points points={drift} />
        </Notice>
      )}
      {status.followsReset && <ResetNotice openedAt={status.openedAt} />}
      {!simulated && marketSource === null && (
        <Notice title="There is no source of real prices">
          Only demo symbols can be traded. Set <Code>MARKET_DATA_DIR</Code>, or start without{' '}
          <Code>OFFLINE</Code>, to trade in this account.
        </Notice>
      )}
      {halt.halted && (
        <Notice kind="caution" title="New orders are halted">
          Open orders can still fill or be cancelled.
        </Notice>
      )}
    </>
  );
}
