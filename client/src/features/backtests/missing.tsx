import { IconFlaskOff } from '@tabler/icons-react';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Page } from '../../ui/page.tsx';

export function MissingBacktest() {
  return (
    <Page title="No such backtest">
      <Empty
        icon={IconFlaskOff}
        title="It cannot be shown"
        action={<LinkButton to="/backtests">Your backtests</LinkButton>}
      >
        It was deleted, belongs to another profile, or ends later than the practice clock.
      </Empty>
    </Page>
  );
}
