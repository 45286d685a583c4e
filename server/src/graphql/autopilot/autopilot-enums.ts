import type { AutopilotSessionStatus, AutopilotStage } from '../../db/generated/prisma/enums.ts';
import { MAX_FAILURES_IN_A_ROW, type PauseReason } from '../../domain/autopilot/pauses.ts';
import type { AutopilotMode } from '../../domain/autopilot/preferences.ts';
import type { Origin, Outcome, SkipReason } from '../../domain/autopilot/session.ts';
import { describedEnum } from '../enums.ts';

export const ModeEnum = describedEnum<AutopilotMode>('AutopilotMode', 'What it does by itself.', {
  OFF: 'Nothing. A dry run can still be started by hand.',
  DRY_RUN: 'It runs on its schedule, and only says what it would order.',
  TRADING: 'It runs on its schedule, and places paper orders.',
});

export const PauseReasonEnum = describedEnum<PauseReason>(
  'AutopilotPauseReason',
  'Why the autopilot paused itself.',
  {
    DRAWDOWN: 'Equity fell from its peak by the limit or more.',
    DRIFT: 'The broker has an open order that Candor did not place.',
    FAILURES: `${MAX_FAILURES_IN_A_ROW} sessions in a row failed or ran too long.`,
  },
);

export const SessionStatusEnum = describedEnum<AutopilotSessionStatus>(
  'AutopilotSessionStatus',
  'Where a session stands.',
  {
    QUEUED: 'It holds the lock, and waits for a process that has reconciled its orders.',
    RUNNING: 'It is at work.',
    COMPLETED: 'It went through all of its candidates. Some may have failed.',
    FAILED: 'It could not do its work, or found a reason to pause.',
    CANCELLED: 'The trader stopped it, or it reached its deadline.',
    SKIPPED: 'It had nothing to do, or its turn could not be taken.',
  },
);

export const StageEnum = describedEnum<AutopilotStage>('AutopilotStage', "A session's parts.", {
  WAITING: 'It has not begun.',
  CHECKING: 'It reconciles the account, and sells what has crossed its stop.',
  DISCOVERING: 'It ranks the market and picks its candidates.',
  ANALYZING: 'It waits for its run.',
  ORDERING: 'It places its sells, then its buys.',
});

export const OriginEnum = describedEnum<Origin>('AutopilotOrigin', 'Why a symbol is listed.', {
  HELD: 'The account holds it.',
  DISCOVERED: 'It is high in the ranking.',
  BACKFILLED: 'It was analyzed within the cooldown, but too few fresh names were left.',
});

export const OutcomeEnum = describedEnum<Outcome>('AutopilotOutcome', 'What came of a candidate.', {
  ORDERED: "An order was placed. Its status is the broker's word.",
  WOULD_ORDER: 'In a dry run: an order passed the guards, and was not placed.',
  SKIPPED: 'A rule left it alone.',
  FAILED: 'Its analysis failed, or its price or the account could not be read.',
});

export const SkipReasonEnum = describedEnum<SkipReason>(
  'AutopilotSkipReason',
  'The rule that left a candidate alone.',
  {
    COOLDOWN: 'It was analyzed within the cooldown, and so not again.',
    HOLD: 'The decision is HOLD.',
    LOW_CONFIDENCE: 'A BUY below the confidence bar.',
    ALREADY_HELD: 'A BUY of what the account holds, or has an open buy of.',
    NOTHING_TO_ORDER: 'No room for a buy, no free shares for a sell, or a decision grown too old.',
    REFUSED: 'A guard of the order path refused it.',
    MARKET_CLOSED: 'The market closed during a scheduled session.',
    SESSION_ENDED: 'The session ended first.',
  },
);
