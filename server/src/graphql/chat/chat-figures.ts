import DataLoader from 'dataloader';
import { groundsFrom } from '../../domain/chat/grounds.ts';
import type { Context } from '../context.ts';
import type { SymbolFact } from '../decisions/fact.ts';
import { loadDecisionFacts } from '../figures/decision-figures.ts';
import { addFigureFields, servingSymbol, type Checkable } from '../figures/figure-fields.ts';
import { ChatMessageType } from './chat-message.ts';

const loaders = new WeakMap<Context, DataLoader<string, SymbolFact[]>>();

async function readQuotable(context: Context, decisionIds: readonly string[]) {
  const decisions = await context.reader.decisions([...new Set(decisionIds)]);
  const facts = await Promise.all(decisions.map((one) => loadDecisionFacts(context, one)));
  return decisionIds.map((id) => facts[decisions.findIndex((one) => one.id === id)] ?? []);
}

/** Batched, so that a whole thread reads its decision once. */
function loadQuotable(context: Context, decisionId: string): Promise<SymbolFact[]> {
  const loader =
    loaders.get(context) ??
    new DataLoader((ids: readonly string[]) => readQuotable(context, ids), { cache: false });
  loaders.set(context, loader);
  return loader.load(decisionId);
}

// The trader's own words are not checked, and support nothing.
addFigureFields(
  ChatMessageType,
  async ({ author, decisionId, text, grounds }, context): Promise<Checkable> => {
    if (author === 'TRADER') return { passages: {}, facts: [] };
    const facts =
      decisionId === null
        ? servingSymbol('', groundsFrom(grounds).facts)
        : await loadQuotable(context, decisionId);
    return { passages: { text }, facts };
  },
);
