import type { Behavior } from '../../domain/coaching/behavior.ts';
import { builder } from '../builder.ts';
import { MoneyType } from '../money.ts';

type Rate = Exclude<keyof Behavior, 'realizedPnl' | 'tradeCount' | 'closedCount'>;

export const BehaviorType = builder.objectRef<Behavior>('Behavior').implement({
  description:
    "A trader's record in figures. Demo symbols count only for a trader who has no others. A rate or threshold is a fraction, and null with too few trades.",
  fields: (t) => {
    const rate = (name: Rate, description: string) =>
      t.exposeFloat(name, { nullable: true, description });
    return {
      tradeCount: t.exposeInt('tradeCount', { description: 'The trades behind these figures.' }),
      closedCount: t.exposeInt('closedCount', {
        description: 'Those of them that closed shares, and so have a result.',
      }),
      realizedPnl: t.expose('realizedPnl', {
        type: [MoneyType],
        description: 'Net of fees; one amount for each currency.',
      }),
      winRate: rate('winRate', 'The share of closing trades that made money.'),
      revengeTradeProbability: rate(
        'revengeTradeProbability',
        'Of the losses that another trade followed, the share where that was a revenge trade.',
      ),
      panicSellThreshold: rate(
        'panicSellThreshold',
        'The median loss of the panic sells, as a positive fraction of cost.',
      ),
      averageLossAfterNews: rate(
        'averageLossAfterNews',
        'The mean loss of those taken on news, as a positive fraction of cost.',
      ),
      drawdownThreshold: rate(
        'drawdownThreshold',
        'The deepest loss that the trader has taken, as a positive fraction of cost.',
      ),
    };
  },
});
