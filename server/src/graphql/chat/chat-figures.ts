import { groundsFrom } from '../../domain/chat/grounds.ts';
import { loadDecisionFacts } from '../figures/decision-figures.ts';
import { addFigureFields, servingSymbol, type Checkable } from '../figures/figure-fields.ts';
import { batchLoader } from '../loaders.ts';
import { ChatMessageType } from './chat-message.ts';

/** Batched, so that a whole thread reads its decision once. */
const loadQuotable = batchLoader(async (context, decisionIds: readonly string[]) => {
  const decisions = await context.reader.decisions([...new Set(decisionIds)]);
  const facts = await Promise.all(decisions.map((one) => loadDecisionFacts(context, one)));
  return decisionIds.map((id) => facts[decisions.findIndex((one) => one.id === id)] ?? []);
});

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
