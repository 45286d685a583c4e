import { Group, Stack, TextInput } from '@mantine/core';
import { IconRadar2 } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { Needs } from '../../api/access.tsx';
import { useDesk } from '../../api/desk.ts';
import { useFeedRevision } from '../../api/feed.tsx';
import {
  useNewsroomScansQuery,
  useScanCancelMutation,
  useScanStartMutation,
  type NewsroomScansQuery,
  type ScanStartInput,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { addDays, formatInstant } from '../../finance/dates.ts';
import { counted, isActive } from '../../finance/vocabulary.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Stat, Stats } from '../../ui/stats.tsx';
import { DemoScan } from './demo-scan.tsx';
import { LastScan } from './last-scan.tsx';

function Standing({ draftCounts, nextScanAt, newsroom }: NewsroomScansQuery) {
  const unscheduled = newsroom.scheduled ? 'Nothing to scan yet' : 'The schedule is off';
  return (
    <Stats>
      <Stat label="Waiting for review">
        <Link to="/drafts" search={{ status: 'PENDING' }}>
          {counted(draftCounts.pending, 'draft')}
        </Link>
      </Stat>
      <Stat label="Next scheduled scan" hint={nextScanAt === null && unscheduled}>
        {nextScanAt === null ? 'None' : formatInstant(nextScanAt)}
      </Stat>
    </Stats>
  );
}

function Scanner({ data }: { data: NewsroomScansQuery }) {
  const { now } = useDesk();
  const [date, setDate] = useState('');
  const [, scanStart] = useScanStartMutation();
  const [, scanCancel] = useScanCancelMutation();
  const { attempt, busy, problem } = useAttempt();
  const start = (input: ScanStartInput) => void attempt(() => scanStart({ input }));
  const [scan] = data.scans.nodes;
  const running = scan && isActive(scan.status) ? scan : null;
  const fruitless = !scan?.moves.some(({ drafts }) => drafts.length > 0);
  return (
    <Stack gap="md">
      <Standing {...data} />
      <Needs
        scope="NEWSROOM"
        otherwise={<Notice>A manager starts scans and reviews their drafts.</Notice>}
      >
        <Group align="flex-end" gap="xs">
          <BusyButton
            variant="filled"
            size="sm"
            busy={busy || running !== null}
            leftSection={<IconRadar2 size={16} aria-hidden />}
            onClick={() => start({ date: date || null })}
          >
            {date ? 'Scan that day' : 'Scan now'}
          </BusyButton>
          <TextInput
            type="date"
            label="Or an earlier day"
            // An exchange east of Greenwich is already in tomorrow.
            max={addDays(now.slice(0, 10), 1)}
            value={date}
            onChange={({ currentTarget }) => setDate(currentTarget.value)}
          />
          {running && (
            <BusyButton
              size="sm"
              busy={busy}
              onClick={() => void attempt(() => scanCancel({ id: running.id }))}
            >
              Cancel the scan
            </BusyButton>
          )}
        </Group>
      </Needs>
      {problem && <Notice kind="failure">{problem}</Notice>}
      {scan && <LastScan scan={scan} />}
      {!running && fruitless && (
        <Needs scope="NEWSROOM">
          <DemoScan first={!scan} busy={busy} onStart={start} />
        </Needs>
      )}
    </Stack>
  );
}

export function ScanPanel() {
  const revision = useFeedRevision('SCAN', 'NEWSROOM', 'DRAFT', 'MOVE', 'RUN');
  const query = useRefresh(useNewsroomScansQuery(), revision);
  return (
    <Panel title="Scan" hint="The coverage list, and all that traders watch or hold.">
      <Loaded query={query} what="the scans" height={240}>
        {(data) => <Scanner data={data} />}
      </Loaded>
    </Panel>
  );
}
