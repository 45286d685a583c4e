import { Group, Stack, Text, Title } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { Fragment, memo } from 'react';
import type { DraftedMoveFragment } from '../../api/generated.ts';
import { MoveImageButton } from '../../finance/move-image-button.tsx';
import { Change, Money, Quantity } from '../../finance/numbers.tsx';
import { OutsideLink } from '../../ui/outside-link.tsx';
import { AddedFacts, AddFactButton } from './added-facts.tsx';
import classes from './drafts.module.css';

/** The rest are on the move's page. */
const HEADLINES = 3;
/** As many as a market story's posts may name. */
const MOVERS = 5;

const Findings = memo(function Findings({ move }: { move: DraftedMoveFragment }) {
  const { statistics, evidence } = move;
  return (
    <>
      <Title order={3}>Evidence</Title>
      <dl className={classes.figures}>
        <dt>Change</dt>
        <dd>
          <Change value={statistics.change} />
        </dd>
        <dt>{statistics.unfinished ? 'Last price' : 'Close'}</dt>
        <dd>
          <Money value={move.close} />
        </dd>
        <dt>Volume</dt>
        <dd>
          <Quantity
            value={statistics.volumeRatio}
            decimals={1}
            suffix="× usual"
            unknown="Too little volume history"
          />
        </dd>
        {statistics.benchmarkSymbol && (
          <>
            <dt title={statistics.benchmarkSymbol}>Benchmark</dt>
            <dd>
              <Change value={statistics.benchmarkChange} />
            </dd>
          </>
        )}
        {move.movers.slice(0, MOVERS).map((mover) => (
          <Fragment key={mover.id}>
            <dt>
              <Link to="/moves/$id" params={{ id: mover.id }}>
                {mover.instrument.symbol}
              </Link>
            </dt>
            <dd>
              <Change value={mover.statistics.change} />
            </dd>
          </Fragment>
        ))}
      </dl>
      <Text size="sm">{move.explanation ?? move.summary}</Text>
      {evidence.length > 0 && move.cause !== 'COMPANY_NEWS' && (
        <Text size="xs" c="dimmed">
          These headlines do not account for the move:
        </Text>
      )}
      {evidence.slice(0, HEADLINES).map(({ article, score }) => (
        <div key={`${article.url} ${article.title}`}>
          <OutsideLink url={article.url}>{article.title}</OutsideLink>
          <Text size="xs" c="dimmed">
            {article.publisher && `${article.publisher} · `}
            score <Quantity value={score} decimals={2} />
          </Text>
        </div>
      ))}
    </>
  );
});

/** What a reviewer holds a post against. */
export function MoveEvidence({ move }: { move: DraftedMoveFragment }) {
  return (
    <Stack gap="xs" className={classes.evidence}>
      <Findings move={move} />
      <AddedFacts facts={move.addedFacts} />
      <Group gap={6} mt={4}>
        <AddFactButton moveId={move.id} />
        <MoveImageButton move={move} />
      </Group>
    </Stack>
  );
}
