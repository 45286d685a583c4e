import type { Prisma } from '../generated/prisma/client.ts';

export interface OwnedTable {
  /** The SQL condition for the rows of the user whose id is `$1`. */
  whose: string;
  /**
   * What erasing a user's data does to them.
   * - DELETE: a statement of their own.
   * - CASCADE: they go with their parent.
   * - UNSIGN: they are shared, and lose only the name in `signedBy`.
   * - ACCOUNT: they stay for as long as the account does.
   * - APART: code of their own sees to them.
   */
  erase: 'DELETE' | 'CASCADE' | 'UNSIGN' | 'ACCOUNT' | 'APART';
  signedBy?: string;
  /** The only columns that an export holds; with none, it leaves the table out. Default: all but `without`. */
  only?: readonly string[];
  without?: readonly string[];
  /** A unique column to read it by, where an index on the owner has that and not the primary key. */
  by?: string;
}

const OWN = '"ownerId" = $1';
const own: OwnedTable = { whose: OWN, erase: 'DELETE' };

const partOf = (parent: Prisma.ModelName, column: string, key = 'id'): OwnedTable => ({
  whose: `"${column}" IN (SELECT "${key}" FROM "${parent}" WHERE ${OWN})`,
  erase: 'CASCADE',
});

const signed = (signedBy: string): OwnedTable => ({
  whose: `"${signedBy}" = $1`,
  erase: 'UNSIGN',
  signedBy,
});

const ofRun = partOf('Run', 'runId');
const ofDecision = partOf('Decision', 'decisionId');
const ofAccount = partOf('PaperAccount', 'accountId');
const ofBacktest = partOf('Backtest', 'backtestId');

/**
 * Every table that holds something of a user's, for both export and erasure. A table that can hold
 * a secret names its columns, so that a new one stays out.
 */
export const OWNED_TABLES: Readonly<Partial<Record<Prisma.ModelName, OwnedTable>>> = {
  User: {
    whose: 'id = $1',
    erase: 'ACCOUNT',
    only: [
      'id',
      'name',
      'email',
      'role',
      'profile',
      'timeZone',
      'coolOffMinutes',
      'ordersHalted',
      'createdAt',
    ],
  },
  Credential: { whose: '"userId" = $1', erase: 'ACCOUNT', only: [] },
  SignInSession: {
    whose: '"userId" = $1',
    erase: 'ACCOUNT',
    only: ['id', 'ipAddress', 'userAgent', 'createdAt', 'expiresAt'],
  },
  ApiKey: {
    whose: OWN,
    erase: 'ACCOUNT',
    only: ['id', 'name', 'scopes', 'createdAt', 'expiresAt', 'lastUsedAt', 'revokedAt'],
  },
  Webhook: { ...own, only: ['id', 'name', 'format', 'topics', 'symbols', 'status', 'createdAt'] },
  WebhookDelivery: partOf('Webhook', 'webhookId'),

  Watch: own,
  MoveRead: own,
  Trade: { ...own, without: ['fingerprint'], by: 'position' },
  TradeImport: own,
  ImportOverlap: partOf('TradeImport', 'importId'),
  StatedSplit: partOf('TradeImport', 'importId'),
  TradedSymbol: { ...own, without: ['market'] },
  ChatMessage: own,
  Memory: { ...own, without: ['words', 'adviceWords', 'embedding'] },
  // A row that has lost its memory is the order to delete the copy at Mem0, so it must stay.
  MemoryCopy: { whose: OWN, erase: 'APART' },

  OrderWarning: own,
  Order: own,
  Autopilot: own,
  AutopilotSession: own,
  AutopilotCandidate: partOf('AutopilotSession', 'sessionId'),
  PaperAccount: own,
  BookOrder: ofAccount,
  LedgerEntry: ofAccount,
  EquityMark: ofAccount,

  ModelCall: { whose: OWN, erase: 'APART', without: ['promptHash'] },
  RecordedCall: own,
  CallStance: partOf('RecordedCall', 'callId'),
  CallGrade: partOf('RecordedCall', 'callId'),
  ThesisWatch: own,
  ThesisAlert: partOf('ThesisWatch', 'decisionId', 'decisionId'),
  Coaching: own,
  Decision: own,
  ChangeCondition: ofDecision,
  RiskFlag: ofDecision,
  Run: own,
  RunStep: { ...ofRun, without: ['journal'] },
  RunFailure: ofRun,
  RunDraft: ofRun,
  Fact: ofRun,
  AgentReport: ofRun,
  Backtest: own,
  BacktestDecision: { ...ofBacktest, without: ['digest'] },
  BacktestEntry: ofBacktest,
  BacktestMark: ofBacktest,
  Event: own,
  PrunedEvents: { ...own, only: [] },

  DraftAction: signed('actorId'),
  AddedFact: signed('authorId'),
  // Its symbols are also those that other traders follow.
  Scan: { ...signed('startedById'), without: ['symbols'] },
};
