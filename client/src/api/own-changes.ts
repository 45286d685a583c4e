import { Kind } from 'graphql';
import { mapExchange } from 'urql';
import type { FeedTopic } from './generated.ts';

/** What each mutation changes, so that its own screen follows even while the socket is down. */
const TOPICS: Partial<Record<string, FeedTopic>> = {
  orderPlace: 'ORDER',
  orderCancel: 'ORDER',
  ordersHalt: 'ACCOUNT',
  accountReconcile: 'ACCOUNT',
  accountReset: 'ACCOUNT',
  clockAdvance: 'CLOCK',
  settingsUpdate: 'SETTINGS',
  settingsReset: 'SETTINGS',
  tradeAdd: 'TRADES',
  tradeUpdate: 'TRADES',
  tradeDelete: 'TRADES',
  tradesSymbolSet: 'TRADES',
  tradesImport: 'TRADES',
  preferencesUpdate: 'TRADES',
  newsletterMark: 'NEWSLETTER',
  newsletterMarkAllRead: 'NEWSLETTER',
  draftApprove: 'DRAFT',
  draftDecline: 'DRAFT',
  draftReopen: 'DRAFT',
  draftEdit: 'DRAFT',
  draftReprompt: 'DRAFT',
  draftRestore: 'DRAFT',
  draftMarkPosted: 'DRAFT',
  draftsApprove: 'DRAFT',
  draftsDecline: 'DRAFT',
  factAdd: 'DRAFT',
  factWithdraw: 'DRAFT',
  thesisAlertsDismiss: 'THESIS_ALERT',
  autopilotUpdate: 'AUTOPILOT',
  autopilotResume: 'AUTOPILOT',
  autopilotSessionStart: 'AUTOPILOT_SESSION',
  autopilotSessionCancel: 'AUTOPILOT_SESSION',
  backtestStart: 'BACKTEST',
  backtestCancel: 'BACKTEST',
  backtestResume: 'BACKTEST',
  backtestDelete: 'BACKTEST',
  scanStart: 'SCAN',
  scanCancel: 'SCAN',
  coverageAdd: 'NEWSROOM',
  coverageRemove: 'NEWSROOM',
  newsroomUpdate: 'NEWSROOM',
  personaCreate: 'NEWSROOM',
  personaUpdate: 'NEWSROOM',
  personaArchive: 'NEWSROOM',
  personaRestore: 'NEWSROOM',
};

const listeners = new Set<(topic: FeedTopic) => void>();

export function onOwnChange(listener: (topic: FeedTopic) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A refusal counts too: it usually means that the screen was behind. */
export const ownChangesExchange = mapExchange({
  onResult({ operation: { kind, query } }) {
    if (kind !== 'mutation') return;
    const fields = query.definitions.flatMap((definition) =>
      definition.kind === Kind.OPERATION_DEFINITION ? definition.selectionSet.selections : [],
    );
    for (const field of fields) {
      const topic = field.kind === Kind.FIELD && TOPICS[field.name.value];
      if (topic) for (const listener of listeners) listener(topic);
    }
  },
});
