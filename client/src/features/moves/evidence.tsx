import { Group, Stack, Text } from '@mantine/core';
import { IconNewsOff } from '@tabler/icons-react';
import type { EvidenceFragment, MoveDetailFragment } from '../../api/generated.ts';
import { addDays, formatDay, formatInstant } from '../../finance/dates.ts';
import { Quantity } from '../../finance/numbers.tsx';
import { CsvButton } from '../../ui/csv-button.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Meter } from '../../ui/meter.tsx';
import { OutsideLink } from '../../ui/outside-link.tsx';
import { Panel } from '../../ui/panel.tsx';

const LEADING = 4;

function timeOf({ publishedAt, dateOnly }: EvidenceFragment['article']): string {
  if (publishedAt === null) return 'No time given';
  // A headline with only a date is stored as the midnight after it. Noon has that date in UTC too.
  return dateOnly
    ? `${formatDay(addDays(publishedAt, -0.5))}, no time given`
    : formatInstant(publishedAt);
}

const scoreColumn = (
  header: string,
  key: Exclude<keyof EvidenceFragment, 'article'>,
): Column<EvidenceFragment> => ({
  header,
  meta: { numeric: true, width: '6rem' },
  cell: ({ row }) => (
    <Stack gap={3} fw={key === 'score' ? 650 : undefined}>
      <Quantity value={row.original[key]} decimals={2} />
      <Meter value={row.original[key]} tone={key === 'score' ? 'accent' : 'neutral'} />
    </Stack>
  ),
});

const COLUMNS: Column<EvidenceFragment>[] = [
  {
    header: 'Headline',
    meta: { wide: true },
    cell: ({
      row: {
        original: { article },
      },
    }) => (
      <>
        <OutsideLink url={article.url}>{article.title}</OutsideLink>
        <Text size="xs" c="dimmed">
          {[article.publisher, timeOf(article), article.source && `via ${article.source}`]
            .filter(Boolean)
            .join(' · ')}
        </Text>
      </>
    ),
  },
  scoreColumn('Timing', 'temporalScore'),
  scoreColumn('Relevance', 'relevanceScore'),
  scoreColumn('Magnitude', 'magnitudeScore'),
  scoreColumn('Score', 'score'),
];

const csvRowOf = ({ article, ...scores }: EvidenceFragment) => ({
  title: article.title,
  publisher: article.publisher,
  publishedAt:
    article.dateOnly && article.publishedAt
      ? addDays(article.publishedAt, -0.5)
      : article.publishedAt,
  url: article.url,
  temporalScore: scores.temporalScore,
  relevanceScore: scores.relevanceScore,
  magnitudeScore: scores.magnitudeScore,
  score: scores.score,
  source: article.source,
});

function NoEvidence({ newsSource, newsCovered }: MoveDetailFragment) {
  if (newsSource === null)
    return (
      <Empty icon={IconNewsOff} title="The headlines could not be read">
        The news source failed, so company news cannot be ruled out.
      </Empty>
    );
  return newsCovered ? (
    <Empty icon={IconNewsOff} title="No headline could have caused it">
      There were headlines for those days, but none that reports something about this company before
      the close.
    </Empty>
  ) : (
    <Empty icon={IconNewsOff} title="No news coverage">
      No source has any headline for those days. That does not mean that there was no news.
    </Empty>
  );
}

export function Evidence({ move }: { move: MoveDetailFragment }) {
  const { cause, evidence, newsSource } = move;
  if (cause === null) return null;
  if (evidence.length === 0)
    return (
      <Panel title="Evidence">
        <NoEvidence {...move} />
      </Panel>
    );
  const rest = evidence.slice(LEADING);
  return (
    <Panel
      title="Evidence"
      hint={
        cause === 'COMPANY_NEWS'
          ? 'Headlines from before the close, best first.'
          : 'These headlines came before the close, but do not account for the move.'
      }
      aside={
        <Group gap="sm">
          <Text size="xs" c="dimmed">
            Headlines: {newsSource}
          </Text>
          <CsvButton
            name={`evidence-${move.instrument.symbol}-${move.statistics.date}`}
            rows={() => Promise.resolve(evidence.map(csvRowOf))}
          />
        </Group>
      }
    >
      <Stack gap="xs">
        <DataTable label="Evidence" columns={COLUMNS} rows={evidence.slice(0, LEADING)} />
        {rest.length > 0 && (
          <Fold name="evidence" label={`${rest.length} more`}>
            <DataTable label="More evidence" columns={COLUMNS} rows={rest} />
          </Fold>
        )}
        <Text size="xs" c="dimmed">
          Score = 0.3 × timing (how close to the session) + 0.4 × relevance (an event at this
          company) + 0.3 × magnitude (its tone fits the move). Strong from 0.6, moderate from 0.4.
        </Text>
      </Stack>
    </Panel>
  );
}
