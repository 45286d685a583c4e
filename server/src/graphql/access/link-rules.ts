/**
 * - SELF: a field of `User` that is null for anyone but the viewer. It must be nullable.
 * - VIEWERS: the resolver reads only the viewer's own rows, and the newsroom's runs.
 * - OF_RUN: a part of the run. Only its owner gets a run, but for the newsroom's, which have none.
 */
export type LinkRule = 'SELF' | 'VIEWERS' | 'OF_RUN';

/** Each field that leads from shared data to private data. One with no row is refused to everyone. */
export const LINK_RULES: Readonly<Record<string, LinkRule>> = {
  'CoachingEvent.coaching': 'OF_RUN',
  'DecisionEvent.decision': 'OF_RUN',
  'Evidence.decisions': 'VIEWERS',
  'FeedEvent.subject': 'VIEWERS',
  'FeedEvent.trade': 'VIEWERS',
  'Move.decisions': 'VIEWERS',
  'Move.runs': 'VIEWERS',
  'Run.autopilotSession': 'VIEWERS',
  'Run.coaching': 'OF_RUN',
  'Run.decisions': 'OF_RUN',
  'Run.retry': 'VIEWERS',
  'Run.retryOf': 'VIEWERS',
  'Scan.runs': 'VIEWERS',
  'User.behavior': 'SELF',
  'User.scopes': 'SELF',
};
