import { Button, Progress, Stack, Text } from '@mantine/core';
import { IconTargetArrow } from '@tabler/icons-react';
import { useMaySwitchToDemo } from '../../api/access.tsx';
import { useFeedRevision } from '../../api/feed.tsx';
import { useTrackRecordQuery, type RecordKind } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { useSession } from '../../api/session.tsx';
import { Quantity } from '../../finance/numbers.tsx';
import { RecordEvidence } from '../../finance/track-record/record-evidence.tsx';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Stat } from '../../ui/stats.tsx';
import { Tag } from '../../ui/tag.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { CallList } from './call-list.tsx';
import { RECORDS } from './records.ts';

function Preparing({ done, total }: { done: number; total: number }) {
  return (
    <Panel title="Making the demo trader’s history">
      <Stack gap="xs">
        <Text size="sm">
          The desk is deciding on a year of the demo market under RULES, and grading each call:{' '}
          <Quantity value={done} /> of <Quantity value={total} /> runs are done. It goes on if you
          leave.
        </Text>
        <Progress aria-label="Runs done" value={(100 * done) / total} />
      </Stack>
    </Panel>
  );
}

function NoCalls() {
  const { profile, switchProfile } = useSession();
  const maySwitch = useMaySwitchToDemo() || profile === 'demo';
  const setSearch = useSetSearch();
  async function showSample() {
    await setSearch({ record: 'SIMULATED' });
    switchProfile('demo');
  }
  const actions = (
    <>
      <LinkButton to="/analyze">Analyze a stock</LinkButton>
      {maySwitch && (
        <Button variant="default" onClick={() => void showSample()}>
          See the demo trader’s record
        </Button>
      )}
    </>
  );
  return (
    <Panel title="Calls" untitled>
      <Empty icon={IconTargetArrow} title="No calls in this record yet" action={actions}>
        Each decision is recorded when it is made, and graded when its window closes.
      </Empty>
    </Panel>
  );
}

export function RecordView({ record }: { record: RecordKind }) {
  // RUN too, since the last sample run ends after its last grade.
  const runs = useFeedRevision('RUN');
  const query = useRefresh(
    useTrackRecordQuery({ variables: { record } }),
    useFeedRevision('DECISION', 'CALL') + (record === 'SIMULATED' ? runs : 0),
  );
  return (
    <Loaded query={query} what="the track record" height={320}>
      {({ trackRecord: { statistics, pending, ungradable, preparing } }) => {
        if (preparing) return <Preparing {...preparing} />;
        const counts = (
          <>
            <Stat label="Pending" hint="window still open">
              <Quantity value={pending} />
            </Stat>
            <Stat label="Ungradable" hint="prices missing">
              <Quantity value={ungradable} />
            </Stat>
          </>
        );
        const hasCalls = statistics.graded + pending + ungradable > 0;
        return (
          <RecordEvidence record={statistics} tags={<Tag {...RECORDS[record]} />} counts={counts}>
            {hasCalls ? <CallList record={record} /> : <NoCalls />}
          </RecordEvidence>
        );
      }}
    </Loaded>
  );
}
