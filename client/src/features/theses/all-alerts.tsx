import { IconBell } from '@tabler/icons-react';
import { useFeedRevision } from '../../api/feed.tsx';
import { useThesisAlertsQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Panel } from '../../ui/panel.tsx';
import { AlertTable } from './alert-table.tsx';
import { DismissButton } from './dismiss-button.tsx';

const PAGE_SIZE = 20;

export function AllAlerts() {
  const query = useRefresh(
    useThesisAlertsQuery({ variables: usePage(PAGE_SIZE) }),
    useFeedRevision('THESIS_ALERT'),
  );
  const alerts = query[0].data?.thesisAlerts.nodes ?? [];
  const anyNew = alerts.some(({ dismissed }) => !dismissed);
  return (
    <Panel title="Latest first" untitled={alerts.length === 0} aside={anyNew && <DismissButton />}>
      <Loaded query={query} what="your alerts">
        {({ thesisAlerts: page }) =>
          page.totalCount === 0 ? (
            <Empty
              icon={IconBell}
              title="Nothing has been met yet"
              action={<LinkButton to="/analyze">Get a decision</LinkButton>}
            >
              Each decision’s stop, target and conditions are checked as prices arrive, for a month
              or for as long as you hold the symbol.
            </Empty>
          ) : (
            <>
              <AlertTable alerts={page.nodes} />
              <Pager size={PAGE_SIZE} page={page} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
