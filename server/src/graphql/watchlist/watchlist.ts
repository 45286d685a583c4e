import type { Instrument } from '../../domain/market/instrument.ts';
import {
  addToWatchlist,
  MAX_WATCHED,
  readWatchlist,
  removeFromWatchlist,
} from '../../services/watchlist/watchlist.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { InstrumentObject } from '../market/instrument.ts';

const WatchlistType = builder.objectRef<{ instruments: Instrument[] }>('Watchlist').implement({
  description: 'The symbols that one user follows.',
  fields: (t) => ({
    instruments: t.expose('instruments', {
      type: [InstrumentObject],
      description:
        'In the order of adding. Poll `quote` for prices: one whose source is down is null, with an error of its own.',
    }),
  }),
});

const WatchlistResult = resultUnion(
  'WatchlistResult',
  WatchlistType,
  'The watchlist, or why nothing changed.',
);

async function watchlistOf({ desk, viewer }: Context) {
  return { instruments: await readWatchlist(desk, viewer.id) };
}

builder.queryField('watchlist', (t) =>
  t.field({
    type: WatchlistType,
    description: "The viewer's own.",
    resolve: (_root, _args, context) => watchlistOf(context),
  }),
);

const CHANGES = [
  {
    field: 'watchlistAdd',
    inputName: 'WatchlistAddInput',
    description: `Puts a symbol at the end of the viewer's watchlist, which holds at most ${MAX_WATCHED}. One that is there already stays where it is.`,
    change: addToWatchlist,
  },
  {
    field: 'watchlistRemove',
    inputName: 'WatchlistRemoveInput',
    description: "Takes a symbol off the viewer's watchlist, if it is there.",
    change: removeFromWatchlist,
  },
];

for (const { field, inputName, description, change } of CHANGES) {
  const Input = builder.inputType(inputName, {
    description: 'Which symbol.',
    fields: (t) => ({
      symbol: t.string({
        required: true,
        description: 'In any letter case; `$NVDA` and `BRK.B` work too.',
      }),
    }),
  });
  builder.mutationField(field, (t) =>
    t.field({
      type: WatchlistResult,
      description,
      args: { input: t.arg({ type: Input, required: true, description: 'Which symbol.' }) },
      resolve: (_root, { input }, context) =>
        orRefusal(async () => {
          await change(context.desk, context.viewer.id, input.symbol);
          return watchlistOf(context);
        }),
    }),
  );
}
