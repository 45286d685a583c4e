import type {
  Action,
  Depth,
  EvidenceStrength,
  FactTopic,
  MoveCause,
  Outlook,
  RunKind,
  RunStatus,
  Stance,
} from '../api/generated.ts';
import type { Look } from '../ui/tag.tsx';
import { quantityText } from './numbers.tsx';

// The API's terms in a trader's words, each with the colour that it has on every screen.

export const ACTIONS: Record<Action, Look> = {
  BUY: { label: 'BUY', tone: 'gain' },
  HOLD: { label: 'HOLD', tone: 'neutral' },
  SELL: { label: 'SELL', tone: 'loss' },
};

export const STANCES: Record<Stance, Look> = {
  BULLISH: { label: 'Bullish', tone: 'gain' },
  NEUTRAL: { label: 'Neutral', tone: 'neutral' },
  BEARISH: { label: 'Bearish', tone: 'loss' },
};

export const STRENGTHS: Record<EvidenceStrength, Look> = {
  STRONG: { label: 'Strong evidence', tone: 'accent' },
  MODERATE: { label: 'Moderate evidence', tone: 'teal' },
  WEAK: { label: 'Weak evidence', tone: 'neutral' },
};

export const CAUSES: Record<MoveCause, Look> = {
  COMPANY_NEWS: { label: 'Company news', tone: 'violet' },
  MARKET: { label: 'The market', tone: 'teal' },
  UNEXPLAINED: { label: 'Unexplained', tone: 'neutral' },
};

export const RUN_STATUSES: Record<RunStatus, Look> = {
  QUEUED: { label: 'Queued', tone: 'neutral' },
  RUNNING: { label: 'Running', tone: 'accent' },
  COMPLETED: { label: 'Completed', tone: 'neutral' },
  FAILED: { label: 'Failed', tone: 'loss' },
  CANCELLED: { label: 'Cancelled', tone: 'neutral' },
};

export const RUN_KINDS: Record<RunKind, string> = { ANALYZE: 'Analysis', EXPLAIN: 'Explanation' };

export const DEPTHS: Record<Depth, string> = { FAST: 'Fast', PRO: 'Pro', MAX: 'Max' };

export const OUTLOOKS: Record<Outlook, string> = { DAY: '1 day', WEEK: '1 week', MONTH: '1 month' };

export const FACT_TOPICS: Record<FactTopic, string> = {
  PRICE: 'Price',
  MARKET: 'Market',
  TECHNICAL: 'Technical',
  FUNDAMENTAL: 'Fundamentals',
  NEWS: 'Headlines',
  SENTIMENT: 'Social posts',
  FORECAST: 'Forecast',
  ACCOUNT: 'Account',
  LESSON: 'Lessons',
  MOVE: 'The move',
  TRADER: 'Your record',
  PROPOSAL: 'Proposals',
};

const NODES: Record<string, string> = {
  anomaly_detection: 'Measure the day',
  news_correlation: 'Find the cause',
  behavioral_coaching: 'Coach',
  content_generator: 'Draft posts',
  market_data: 'Gather facts',
  fundamental: 'Fundamentals',
  risk_gate: 'Risk gate',
};

export const nodeName = (node: string) =>
  NODES[node] ?? node.charAt(0).toUpperCase() + node.slice(1).replaceAll('_', ' ');

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${quantityText(count)} ${count === 1 ? one : many}`;

export const isActive = (status: RunStatus) => status === 'QUEUED' || status === 'RUNNING';
