import type {
  AutopilotMode,
  AutopilotSessionStatus,
  AutopilotStage,
  AutopilotStateFragment,
  SessionRowFragment,
} from '../../api/generated.ts';
import { RUN_STATUSES } from '../../finance/vocabulary.ts';
import type { Look } from '../../ui/tag.tsx';

export const MODES: Record<AutopilotMode, Look & { meaning: string }> = {
  OFF: {
    label: 'Off',
    tone: 'neutral',
    meaning: 'It does nothing by itself. A dry run shows what it would do.',
  },
  DRY_RUN: {
    label: 'Dry runs',
    tone: 'violet',
    meaning: 'It runs on its schedule and says what it would order, but places nothing.',
  },
  TRADING: {
    label: 'Trading',
    tone: 'accent',
    meaning: 'It runs on its schedule and places paper orders, under the same guards as yours.',
  },
};

const PAUSED: Look = { label: 'Paused', tone: 'amber' };

export const lookOfState = ({ mode, pause }: AutopilotStateFragment): Look =>
  pause && mode !== 'OFF' ? PAUSED : MODES[mode];

const STATUSES: Record<AutopilotSessionStatus, Look> = {
  ...RUN_STATUSES,
  SKIPPED: { label: 'Skipped', tone: 'neutral' },
};

export const lookOfSession = ({ status, overdue }: SessionRowFragment): Look =>
  overdue ? { label: 'Ran too long', tone: 'loss' } : STATUSES[status];

export const STAGES: Record<AutopilotStage, string> = {
  WAITING: 'Waiting for its turn',
  CHECKING: 'Checking the account and its stops',
  DISCOVERING: 'Finding candidates',
  ANALYZING: 'Analyzing',
  ORDERING: 'Ordering, sells first',
};

export const accountName = (simulated: boolean) =>
  `the paper account for ${simulated ? 'demo' : 'real'} symbols`;
