import { Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { RecordCallFragment } from '../../api/generated.ts';
import { formatInstant, withDays } from '../../finance/dates.ts';
import { AlphaInWords } from '../../finance/grade-mark.tsx';
import { CallTag } from '../../finance/labels.tsx';
import { Change, Percent } from '../../finance/numbers.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { Note } from '../../finance/track-record/estimates.tsx';
import { DEPTHS } from '../../finance/vocabulary.ts';
import type { Column } from '../../ui/data-table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { RECORDS } from './records.ts';

type Call = RecordCallFragment;

function Subject({ symbol, decision, asOf, provenance: { engine, models, depth } }: Call) {
  const maker = engine === 'RULES' ? engine : (models[0] ?? 'Unknown model');
  return (
    <>
      {decision ? (
        <Link to="/runs/$id" params={{ id: decision.run.id }} search={{ symbol }}>
          <b>{symbol}</b>
        </Link>
      ) : (
        <SymbolLink symbol={symbol} />
      )}
      <Note>
        {formatInstant(asOf)} · {maker} · {DEPTHS[depth]}
        {!decision && ' · run deleted'}
      </Note>
    </>
  );
}

function Outcome({ provedRight, pending, grade }: Call) {
  return (
    <>
      {provedRight !== null && (
        <Tag label={provedRight ? 'Right' : 'Wrong'} tone={provedRight ? 'gain' : 'loss'} />
      )}{' '}
      <Text span size="xs" c="dimmed">
        {typeof grade?.alpha === 'number' ? (
          <>
            It <AlphaInWords alpha={grade.alpha} benchmark={grade.benchmark} />
          </>
        ) : (
          withDays(pending?.reason ?? 'It has no benchmark to be scored against.')
        )}
      </Text>
    </>
  );
}

function result(header: string, part: 'realizedReturn' | 'alpha'): Column<Call> {
  return {
    header,
    meta: { numeric: true },
    cell({ row }) {
      const grade = row.original.grade ?? row.original.cutShortGrade;
      return <Change value={grade?.[part]} unknown={grade ? 'No benchmark' : 'Not graded yet'} />;
    },
  };
}

export const CALL_COLUMNS: Column<Call>[] = [
  { header: 'Decision', meta: { wide: true }, cell: ({ row }) => <Subject {...row.original} /> },
  { header: 'Call', cell: ({ row }) => <CallTag {...row.original} riskFlags={[]} /> },
  {
    header: 'Confidence',
    meta: { numeric: true },
    cell: ({ row }) => <Percent value={row.original.confidence} decimals={0} />,
  },
  result('Return', 'realizedReturn'),
  result('Alpha', 'alpha'),
  {
    header: 'Outcome',
    meta: { wide: true, width: '36%' },
    cell: ({ row }) => <Outcome {...row.original} />,
  },
];

/** For a list that holds calls of more than one record. */
export const MIXED_CALL_COLUMNS: Column<Call>[] = [
  ...CALL_COLUMNS.slice(0, -1),
  {
    header: 'Outcome',
    meta: { wide: true },
    cell: ({ row }) => (
      <>
        <Tag {...RECORDS[row.original.record]} /> <Outcome {...row.original} />
      </>
    ),
  },
];
