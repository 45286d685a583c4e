import { Group, Progress, Stack, Text, Title } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { FindingFragment, LastScanFragment } from '../../api/generated.ts';
import { formatDay, formatInstant } from '../../finance/dates.ts';
import { CauseTags } from '../../finance/labels.tsx';
import { Change } from '../../finance/numbers.tsx';
import { counted, isActive, STRENGTHS } from '../../finance/vocabulary.ts';
import { useAnnouncement } from '../../ui/announcer.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Tag } from '../../ui/tag.tsx';
import classes from './newsroom.module.css';
import { SymbolReasons } from './symbol-reasons.tsx';

function stateOf({ status, symbolCount, scannedCount, moves }: LastScanFragment): string {
  const found = moves.length > 0 ? counted(moves.length, 'unusual move') : 'no unusual move';
  const symbols = counted(symbolCount, 'symbol');
  if (status === 'QUEUED') return 'Waiting for a worker';
  if (status === 'FAILED') return 'The scan failed';
  if (status === 'CANCELLED') return `Cancelled after ${scannedCount} of ${symbols}`;
  if (status === 'COMPLETED') return `Found ${found} among ${symbols}`;
  return scannedCount < symbolCount ? `Measuring ${symbols}` : `Explaining ${found}`;
}

/** Measuring fills the first half of the bar, and the runs that follow it the second. */
function percentOf({ symbolCount, scannedCount, runs }: LastScanFragment): number {
  const ended = runs.filter(({ status }) => !isActive(status)).length;
  return Math.round(50 * (scannedCount / symbolCount + ended / Math.max(runs.length, 1)));
}

function Finding({ move, scan }: { move: FindingFragment; scan: LastScanFragment }) {
  const { id, instrument, statistics, strength, drafts } = move;
  const members = scan.moves.filter(({ story }) => story?.id === id).length;
  const note = scan.runs
    .findLast(({ symbols, date }) => symbols[0] === instrument.symbol && date === statistics.date)
    ?.steps.find((step) => step.note !== null)?.note;
  return (
    <li className={classes.finding}>
      <Group gap="xs" justify="space-between" wrap="nowrap" align="baseline">
        <div>
          <Link to="/moves/$id" params={{ id }}>
            <b>{instrument.symbol}</b> · {formatDay(statistics.date)}
          </Link>
          <Text size="xs" c="dimmed">
            {instrument.name}
          </Text>
        </div>
        <b>
          <Change value={statistics.change} />
        </b>
      </Group>
      <Group gap={6} mt={4}>
        {members > 0 && <Tag tone="orange" label={`Market story · ${counted(members, 'mover')}`} />}
        <CauseTags {...move} />
        {strength && <Tag {...STRENGTHS[strength]} />}
        {drafts.length > 0 && (
          <Link to="/drafts" search={{ symbol: instrument.symbol }}>
            {counted(drafts.length, 'draft')}
          </Link>
        )}
      </Group>
      {drafts.length === 0 && (note || !isActive(scan.status)) && (
        <Text size="xs" c="dimmed" mt={4}>
          No drafts. {note}
        </Text>
      )}
    </li>
  );
}

export function LastScan({ scan }: { scan: LastScanFragment }) {
  const { status, scheduled, asOf, date, moves, failures, scannedCount, symbolCount } = scan;
  const state = stateOf(scan);
  useAnnouncement(state);
  const leads = moves.filter(({ story }) => !moves.some(({ id }) => id === story?.id));
  return (
    <Stack gap="xs" className={classes.lastScan}>
      <div>
        <Title order={3}>{state}</Title>
        <Text size="xs" c="dimmed">
          {scheduled ? 'Scheduled scan' : 'Scan'} of {date ? formatDay(date) : 'the latest day'},
          begun {formatInstant(asOf)}
          {isActive(status) && ` · ${scannedCount} of ${symbolCount} measured`}
        </Text>
      </div>
      {isActive(status) && <Progress value={percentOf(scan)} aria-label="The scan’s progress" />}
      {leads.length > 0 && (
        <ul className={classes.findings} aria-label="Unusual moves">
          {leads.map((move) => (
            <Finding key={move.id} move={move} scan={scan} />
          ))}
        </ul>
      )}
      {failures.length > 0 && (
        <Notice kind="warning" title={`${counted(failures.length, 'symbol')} failed`}>
          <SymbolReasons items={failures} />
        </Notice>
      )}
    </Stack>
  );
}
