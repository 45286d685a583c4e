import { Stack, Text, Title } from '@mantine/core';
import type { NewsletterCardFragment } from '../../api/generated.ts';
import { Change, Money, Quantity } from '../../finance/numbers.tsx';
import { Prose } from '../../finance/prose.tsx';
import { Notice } from '../../ui/notice.tsx';
import classes from './newsletter.module.css';

type Position = NewsletterCardFragment['positions'][number];

function Shares({ value }: { value: Position['sharesAfter'] }) {
  const size = Math.abs(Number(value));
  if (size === 0) return 'no shares';
  return (
    <>
      <Quantity value={size} /> {size === 1 ? 'share' : 'shares'}
      {Number(value) < 0 && ' short'}
    </>
  );
}

function PositionRow({ position, named }: { position: Position; named: boolean }) {
  const { symbol, account, sharesBefore, sharesAfter, traded, change, effect } = position;
  return (
    <li>
      <div>
        {named && (
          <Text size="sm">
            <b>{symbol}</b> <Change value={change} unknown="No prices for that day" />
          </Text>
        )}
        <Text size="sm">{account === null ? 'Paper account' : `${account} (your own record)`}</Text>
        <Text size="xs" c="dimmed">
          {traded && (
            <>
              Traded that day: from <Shares value={sharesBefore} /> to{' '}
            </>
          )}
          <Shares value={sharesAfter} />
        </Text>
      </div>
      <b>
        <Money signed value={effect} unknown="No price in the currency of your trades" />
      </b>
    </li>
  );
}

/** The part of a card that only its reader sees. */
export function OwnStake({ card }: { card: NewsletterCardFragment }) {
  const { section, positions, coachings, move, moverCount } = card;
  if (section !== 'HOLDINGS' && coachings.length === 0) return null;
  return (
    <div className={classes.own}>
      {section === 'HOLDINGS' && (
        <div>
          <Title order={4} size="h3" mb={4}>
            Effect on your {positions.length > 1 ? 'positions' : 'position'}
          </Title>
          {positions.length === 0 ? (
            <Text size="sm">None: you opened it after that day.</Text>
          ) : (
            <ul className={classes.positions}>
              {positions.map((position) => (
                <PositionRow
                  key={JSON.stringify(position)}
                  position={position}
                  named={position.symbol !== move.instrument.symbol}
                />
              ))}
            </ul>
          )}
        </div>
      )}
      {coachings.map(({ symbol, coaching: { warning, riskAssessment, advice, figures } }) => (
        <Stack key={symbol} gap={6}>
          <Title order={4} size="h3">
            Your coaching{moverCount > 0 && ` on ${symbol}`}
          </Title>
          {warning && (
            <Notice kind="warning" title="A warning from your own record">
              <Prose text={warning} figures={figures} field="warning" />
            </Notice>
          )}
          <Text size="sm" lh={1.55}>
            <Prose text={riskAssessment} figures={figures} field="riskAssessment" />{' '}
            <Prose text={advice} figures={figures} field="advice" />
          </Text>
        </Stack>
      ))}
    </div>
  );
}
