import { DEPTHS, OUTLOOKS } from '../domain/decisions/depths.ts';
import { GRADE_TRADING_DAYS } from '../domain/decisions/proposal.ts';
import { DETECTORS } from '../domain/moves/move.ts';
import { INTERVAL_MINUTES } from '../domain/newsroom/newsroom.ts';
import type { Fields } from './field.ts';
import * as kinds from './kinds.ts';

export const ANALYSIS_FIELDS = {
  defaultDepth: {
    name: 'DEFAULT_DEPTH',
    label: 'Depth',
    kind: kinds.oneOf(DEPTHS),
    default: 'PRO',
    about: 'How much research goes into a decision, unless you choose: FAST, PRO or MAX.',
  },
  defaultOutlook: {
    name: 'DEFAULT_OUTLOOK',
    label: 'Outlook',
    kind: kinds.oneOf(OUTLOOKS),
    default: 'WEEK',
    about: 'How far ahead a decision looks, unless you choose: DAY, WEEK or MONTH.',
  },
  gradeTradingDays: {
    name: 'GRADE_TRADING_DAYS',
    label: 'Grade window, in trading days',
    kind: kinds.wholeNumber(1, 252),
    default: String(GRADE_TRADING_DAYS),
    about: 'How long after its entry a decision is graded. A change applies to new decisions only.',
  },
  gradeReflections: {
    name: 'GRADE_REFLECTIONS',
    label: 'Reflect on grades',
    kind: kinds.flag,
    default: 'false',
    about:
      "true: a model adds a sentence to each of its graded calls, for the manager's lessons. Each is a paid call.",
  },
  detector: {
    name: 'MOVE_DETECTOR',
    label: 'Move detector',
    kind: kinds.oneOf(DETECTORS),
    default: 'ABNORMAL_RETURN',
    about:
      'What makes a day unusual: ABNORMAL_RETURN, or PRICE_Z_SCORE for a 20-day z-score over 2.',
  },
} satisfies Fields;

export const DEADLINE_FIELDS = {
  runTimeoutSeconds: {
    name: 'RUN_TIMEOUT_SECONDS',
    label: 'A run, in seconds',
    kind: kinds.wholeNumber(1, 21_600),
    default: '1800',
    about: "A run's deadline, from when a worker takes it up. Finished steps are kept.",
  },
  subscriberTimeoutSeconds: {
    name: 'SUBSCRIBER_TIMEOUT_SECONDS',
    label: 'A subscriber, in seconds',
    kind: kinds.seconds,
    default: '30',
    about: 'A subscriber that reads nothing for this long is disconnected, and can resume.',
  },
  autopilotTimeoutMinutes: {
    name: 'AUTOPILOT_TIMEOUT_MINUTES',
    label: 'An autopilot session, in minutes',
    kind: kinds.wholeNumber(1, 360),
    default: '45',
    about: 'After this long an autopilot session is cancelled, with its run.',
  },
  modelTimeoutSeconds: {
    name: 'LLM_TIMEOUT_SECONDS',
    label: 'A model call, in seconds',
    kind: kinds.seconds,
    default: '300',
    about: 'The deadline of one model call, not counting its waits for a limit.',
  },
  modelIdleSeconds: {
    name: 'LLM_IDLE_SECONDS',
    label: "A model's silence, in seconds",
    kind: kinds.seconds,
    default: '120',
    about: 'The longest silence within one model call.',
  },
  marketTimeoutSeconds: {
    name: 'MARKET_TIMEOUT_SECONDS',
    label: 'A data source, in seconds',
    kind: kinds.seconds,
    default: '15',
    about: 'The deadline of one call to a market data source.',
  },
} satisfies Fields;

export const BUDGET_FIELDS = {
  runBudget: {
    name: 'BUDGET_RUN_USD',
    label: 'For one run, in USD',
    kind: kinds.amount,
    about: 'The most that one run may spend on models. Unset: no limit.',
  },
  dayBudget: {
    name: 'BUDGET_DAY_USD',
    label: 'For one day, in USD',
    kind: kinds.amount,
    about:
      'The most that all users and the newsroom together may spend in one UTC day. Unset: no limit.',
  },
  userDayBudget: {
    name: 'BUDGET_USER_DAY_USD',
    label: "For each user's day, in USD",
    kind: kinds.amount,
    about:
      "The most that one user's runs, backtests and chats may spend in one UTC day. Unset: no limit.",
  },
  newsroomDayBudget: {
    name: 'BUDGET_NEWSROOM_DAY_USD',
    label: "For the newsroom's day, in USD",
    kind: kinds.amount,
    about:
      'The most that scans may spend in one UTC day, with their coaching. Unset: as much as one user.',
  },
  modelPrices: {
    name: 'LLM_PRICES',
    label: 'Your own prices',
    kind: kinds.modelPrices,
    about:
      'Your own prices in USD for a million input and output tokens, such as qwen3:8b=0/0,my-model=0.15/0.6.',
  },
} satisfies Fields;

export const SCHEDULE_FIELDS = {
  scanScheduled: {
    name: 'SCAN_SCHEDULED',
    label: 'Scan on a schedule',
    kind: kinds.flag,
    default: 'false',
    about: "true: scans start by themselves, in each market's hours.",
  },
  scanIntervalMinutes: {
    name: 'SCAN_INTERVAL_MINUTES',
    label: 'Minutes between scans',
    kind: kinds.wholeNumber(INTERVAL_MINUTES.least, INTERVAL_MINUTES.most),
    default: '15',
    about: 'The time between scheduled scans, while a market is open.',
  },
  backupIntervalHours: {
    name: 'BACKUP_INTERVAL_HOURS',
    label: 'Hours between backups',
    kind: kinds.wholeNumber(0, 720),
    default: '24',
    about: 'The time between automatic backups of the embedded database. 0 makes none.',
  },
  backupsKept: {
    name: 'BACKUPS_KEPT',
    label: 'Backups kept',
    kind: kinds.wholeNumber(1, 365),
    default: '7',
    about: 'How many scheduled backups are kept. The oldest goes when a new one is whole.',
  },
} satisfies Fields;
