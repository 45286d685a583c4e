import type { RunPart } from '../../ports/run-reader.ts';
import { builder } from '../builder.ts';
import { loadTrades } from '../trades/load-record.ts';
import { TradeType } from '../trades/trade.ts';

export const CoachingType = builder.objectRef<RunPart<'coachings'>>('Coaching').implement({
  description: 'Advice to one trader about one move. Private to them.',
  fields: (t) => ({
    riskAssessment: t.exposeString('riskAssessment', {
      description: 'What the move puts at risk.',
    }),
    advice: t.exposeString('advice', { description: 'What to do, or not to do.' }),
    warning: t.exposeString('warning', {
      nullable: true,
      description: "Null unless the trader's own record warrants one.",
    }),
    trades: t.field({
      type: [TradeType],
      description: 'The latest trades behind the warning, newest first; empty with none.',
      resolve: ({ tradeIds }, _args, context) => loadTrades(context, tradeIds),
    }),
  }),
});
