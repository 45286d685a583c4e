import { Group, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type {
  AutopilotOrigin,
  AutopilotOutcome,
  AutopilotSkipReason,
  SessionCandidateFragment as Candidate,
} from '../../api/generated.ts';
import { CallTag } from '../../finance/labels.tsx';
import { Money, Percent, Shares, Unknown } from '../../finance/numbers.tsx';
import { ORDER_SIDES } from '../../finance/order-words.ts';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Tag, type Look } from '../../ui/tag.tsx';

const ORIGINS: Record<AutopilotOrigin, string> = {
  HELD: 'Held',
  DISCOVERED: 'Discovered',
  BACKFILLED: 'Analyzed again, for lack of fresh names',
};

const OUTCOMES: Record<AutopilotOutcome, Look> = {
  ORDERED: { label: 'Ordered', tone: 'accent' },
  WOULD_ORDER: { label: 'Would order', tone: 'violet' },
  SKIPPED: { label: 'Skipped', tone: 'neutral' },
  FAILED: { label: 'Failed', tone: 'loss' },
};

const SKIPS: Record<AutopilotSkipReason, string> = {
  ALREADY_HELD: 'Already held',
  COOLDOWN: 'Analyzed too recently',
  HOLD: 'Nothing to order',
  LOW_CONFIDENCE: 'Low confidence',
  MARKET_CLOSED: 'Market closed',
  NOTHING_TO_ORDER: 'Nothing to order',
  REFUSED: 'Refused by a guard',
  SESSION_ENDED: 'Session ended',
};

function Name({ symbol, origin, rank }: Candidate) {
  return (
    <>
      <SymbolLink symbol={symbol} />
      <Text size="xs" c="dimmed">
        {ORIGINS[origin]}
        {rank !== null && ` · rank ${rank}`}
      </Text>
    </>
  );
}

function Call({ symbol, decision, outcome }: Candidate) {
  if (!decision) return <Unknown reason={outcome ? 'No decision' : 'No decision yet'} />;
  return (
    <Group gap={6}>
      <CallTag {...decision} />
      <Link to="/runs/$id" params={{ id: decision.run.id }} search={{ symbol }}>
        <Percent value={decision.confidence} decimals={0} /> confidence
      </Link>
    </Group>
  );
}

function Outcome({ outcome, skipReason, stopped, side, quantity, notional, message }: Candidate) {
  if (!outcome) return <Tag label="Waiting" />;
  return (
    <>
      <Group gap={6}>
        <Tag {...OUTCOMES[outcome]} />
        {stopped && <Tag label="Crossed its stop" tone="loss" />}
        {skipReason && SKIPS[skipReason]}
        {side && (
          <span>
            {ORDER_SIDES[side]}{' '}
            {notional ? <Money value={notional} /> : <Shares value={quantity} />}
          </span>
        )}
      </Group>
      {message && (
        <Text size="xs" c="dimmed" mt={2}>
          {message}
        </Text>
      )}
    </>
  );
}

const COLUMNS: Column<Candidate>[] = [
  { header: 'Candidate', cell: ({ row }) => <Name {...row.original} /> },
  { header: 'Decision', cell: ({ row }) => <Call {...row.original} /> },
  {
    header: 'Outcome',
    meta: { wide: true, width: '50%' },
    cell: ({ row }) => <Outcome {...row.original} />,
  },
];

export function CandidateTable({ candidates }: { candidates: Candidate[] }) {
  return (
    <DataTable label="Candidates" columns={COLUMNS} rows={candidates} rowId={(row) => row.symbol} />
  );
}
