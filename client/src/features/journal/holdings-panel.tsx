import { Link } from '@tanstack/react-router';
import { useFeedRevision } from '../../api/feed.tsx';
import { useJournalHoldingsQuery } from '../../api/generated.ts';
import { useRecordRefresh } from '../../api/refresh.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { APART, HoldingTable } from './holding-table.tsx';

const SHOWN = 5;

/** The newest holdings, beside a paper account. Nothing for a trader who has none. */
export function HoldingsPanel() {
  const query = useRecordRefresh(useJournalHoldingsQuery(), useFeedRevision('THESIS_ALERT'));
  const [{ data, error }] = query;
  const count = data?.holdings.length ?? 0;
  if (count === 0 && !error) return null;
  const all = (
    <Link to="/journal" search={{ view: 'holdings' }}>
      {count > SHOWN ? `All ${count} in the journal` : 'In the journal'}
    </Link>
  );
  return (
    <Panel title="Held elsewhere" hint={APART} aside={all}>
      <Loaded query={query} what="your holdings">
        {({ holdings }) => <HoldingTable holdings={holdings.slice(-SHOWN).toReversed()} />}
      </Loaded>
    </Panel>
  );
}
