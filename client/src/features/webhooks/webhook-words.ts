import type {
  FeedTopic,
  WebhookDeliveryStatus,
  WebhookFormat,
  WebhookStatus,
} from '../../api/generated.ts';
import type { Look } from '../../ui/tag.tsx';

export const FORMATS: Record<WebhookFormat, { label: string; where: string }> = {
  SLACK: { label: 'Slack', where: 'The address of an incoming webhook of your Slack app.' },
  DISCORD: { label: 'Discord', where: 'From the channel’s settings, under Integrations.' },
  MATTERMOST: { label: 'Mattermost', where: 'From Integrations, under Incoming Webhooks.' },
  TEXT: {
    label: 'ntfy or plain text',
    where: 'Such as https://ntfy.sh/ and a hard-to-guess topic.',
  },
  JSON: {
    label: 'JSON for a program',
    where: 'Your own endpoint, which answers with a 2xx status.',
  },
};

/** The most wanted first. */
export const TOPICS: Record<FeedTopic, string> = {
  THESIS_ALERT: 'Stops, targets and conditions',
  ORDER: 'Orders and fills',
  DECISION: 'Decisions',
  MOVE: 'Unusual moves',
  RUN: 'Runs and coach warnings',
  CALL: 'Grades',
  AUTOPILOT: 'Autopilot changes and pauses',
  AUTOPILOT_SESSION: 'Autopilot sessions',
  BACKTEST: 'Backtests',
  ACCOUNT: 'Paper accounts',
  DRAFT: 'Drafts',
  SCAN: 'Scans',
  TRADES: 'Trading record',
  NEWSROOM: 'Newsroom choices',
  NEWSLETTER: 'Newsletter marks',
  CLOCK: 'Practice clock',
  SETTINGS: 'Settings',
};

export const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] =>
  Object.keys(table).filter((key): key is Key => key in table);

export const STATUSES: Record<WebhookStatus, Look> = {
  ACTIVE: { label: 'Active', tone: 'gain' },
  PAUSED: { label: 'Paused', tone: 'neutral' },
  DISABLED: { label: 'Switched off', tone: 'loss' },
};

export const DELIVERY_STATUSES: Record<WebhookDeliveryStatus, Look> = {
  PENDING: { label: 'Waiting', tone: 'orange' },
  DELIVERED: { label: 'Delivered', tone: 'gain' },
  FAILED: { label: 'Failed', tone: 'loss' },
};
