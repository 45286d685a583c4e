import { Stack, Text, Title } from '@mantine/core';
import type { NewsletterCardFragment } from '../../api/generated.ts';
import { Change, Money, Shares } from '../../finance/numbers.tsx';
import { Prose } from '../../finance/prose.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Notice } from '../../ui/notice.tsx';
import classes from './newsletter.module.css';

type Position = NewsletterCardFragment['positions'][number];
type Coached = NewsletterCardFragment['coachings'][number];

function Held({ value }: { value: Position['sharesAfter'] }) {
  const size = Math.abs(Number(value));
  if (size === 0) return 'no shares';
  return (
    <>
      <Shares value={size} /> {size === 1 ? 'share' : 'shares'}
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
            <SymbolLink symbol={symbol} />{' '}
            <Change value={change} unknown="No prices for that day" />
          </Text>
        )}
        <Text size="sm">{account === null ? 'Paper account' : `${account} (journal)`}</Text>
        <Text size="xs" c="dimmed">
          {traded && (
            <>
              Traded that day: from <Held value={sharesBefore} /> to{' '}
            </>
          )}
          <Held value={sharesAfter} />
        </Text>
      </div>
      <b>
        <Money signed value={effect} unknown="No price in the currency of your trades" />
      </b>
    </li>
  );
}

function Advice({ about, coaching }: { about: string | null; coaching: Coached['coaching'] }) {
  const { warning, riskAssessment, advice, figures } = coaching;
  return (
    <Stack gap={6}>
      <Title order={4} size="h3">
        Your coaching{about && ` on ${about}`}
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
  );
}

/** A market day can have coaching on many movers. Warnings are never folded away. */
function foremost({ coachings, positions }: NewsletterCardFragment): Coached[] {
  const warned = coachings.filter(({ coaching }) => coaching.warning);
  if (warned.length > 0) return warned;
  const held = coachings.find(({ symbol }) => positions.some((one) => one.symbol === symbol));
  return held ? [held] : coachings.slice(0, 1);
}

/** The part of a card that only its reader sees. */
export function OwnStake({ card, foldName }: { card: NewsletterCardFragment; foldName: string }) {
  const { section, positions, coachings, move, moverCount } = card;
  if (section !== 'HOLDINGS' && coachings.length === 0) return null;
  const shown = foremost(card);
  const rest = coachings.filter((one) => !shown.includes(one));
  const adviceOf = ({ symbol, coaching }: Coached) => (
    <Advice key={symbol} about={moverCount > 0 ? symbol : null} coaching={coaching} />
  );
  return (
    <div className={classes.own}>
      {section === 'HOLDINGS' && (
        <div className={classes.effect}>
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
      {shown.length > 0 && (
        <Stack gap="sm" className={classes.coaching}>
          {shown.map(adviceOf)}
          {rest.length > 0 && (
            <Fold name={foldName} label={`Coaching on ${rest.length} more`}>
              <Stack gap="sm">{rest.map(adviceOf)}</Stack>
            </Fold>
          )}
        </Stack>
      )}
    </div>
  );
}
