import { NotFoundError } from '../../domain/failures/refusals.ts';
import { addTrade, deleteTrade, updateTrade } from '../../services/trades/edit-trades.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { loadTrades } from './load-record.ts';
import { AddInput, DeleteInput, editOf, typedTradeOf, UpdateInput } from './trade-inputs.ts';
import { TradeType } from './trade.ts';

const TradeResult = resultUnion('TradeResult', TradeType, 'The trade, or why nothing changed.');

const DeletionType = builder.objectRef<{ tradeId: string }>('TradeDeletion').implement({
  description: 'A trade is gone.',
  fields: (t) => ({ tradeId: t.exposeID('tradeId', { description: 'The id that it had.' }) }),
});

const DeletionResult = resultUnion(
  'TradeDeletionResult',
  DeletionType,
  'The deletion, or why nothing changed.',
);

async function requireTrade(context: Context, id: string) {
  const [trade] = await loadTrades(context, [id]);
  if (!trade) throw new NotFoundError('That trade has just been deleted.');
  return trade;
}

builder.mutationFields((t) => ({
  tradeAdd: t.field({
    type: TradeResult,
    description: "Types a trade into the viewer's record. It places no order.",
    args: { input: t.arg({ type: AddInput, required: true, description: 'The trade.' }) },
    resolve: (_root, { input }, context) =>
      orRefusal(async () => {
        const id = await addTrade(context.desk, context.viewer.id, typedTradeOf(input));
        return requireTrade(context, id);
      }),
  }),
  tradeUpdate: t.field({
    type: TradeResult,
    description:
      'Corrects a trade, and with it every result that follows from it. Of a paper trade, only the tag and the note can change.',
    args: { input: t.arg({ type: UpdateInput, required: true, description: 'The corrections.' }) },
    resolve: (_root, { input }, context) =>
      orRefusal(async () => {
        const id = keyOf('Trade', input.id);
        await updateTrade(context.desk, context.viewer.id, id, editOf(input));
        return requireTrade(context, id);
      }),
  }),
  tradeDelete: t.field({
    type: DeletionResult,
    description: 'Refused for a paper trade. Importing its file again brings an imported one back.',
    args: { input: t.arg({ type: DeleteInput, required: true, description: 'Which trade.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(async () => {
        await deleteTrade(desk, viewer.id, keyOf('Trade', input.id));
        return { tradeId: input.id };
      }),
  }),
}));
