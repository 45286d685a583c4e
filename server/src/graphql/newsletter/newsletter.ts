import { unreadCount } from '../../services/newsletter/read-marks.ts';
import { readNewsletter } from '../../services/newsletter/read-newsletter.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { symbolFilter } from '../market/symbol-filter.ts';
import { StrengthEnum } from '../moves/move.ts';
import { EntryType, SectionEnum } from './newsletter-entry.ts';

const NewsletterConnection = connectionOf(EntryType, 'NewsletterConnection');

builder.queryFields((t) => ({
  newsletter: t.field({
    type: NewsletterConnection,
    description:
      "The viewer's cards, the latest week first. Within a week: holdings, the watchlist, then the rest, each with its latest day first.",
    args: {
      ...pageArgs,
      section: t.arg({ type: SectionEnum, description: 'Default: every section.' }),
      unread: t.arg.boolean({
        description: 'Only unread cards, or only read ones. Default: both.',
      }),
      symbol: t.arg.string({
        description:
          'A market day matches each of its movers and positions. Default: every symbol.',
      }),
      leastStrength: t.arg({
        type: StrengthEnum,
        description: 'The weakest evidence to include. Default: any, and none.',
      }),
      hasTakes: t.arg.boolean({
        description: 'Only cards with an approved take, or only those without. Default: both.',
      }),
      from: t.arg({
        type: 'Date',
        description: 'The first day to include. Default: the earliest.',
      }),
      to: t.arg({ type: 'Date', description: 'The last day to include. Default: the latest.' }),
    },
    async resolve(_root, args, { desk, viewer }) {
      const filter = { ...args, symbol: symbolFilter(args.symbol) };
      return pageOf(await readNewsletter(desk, viewer.id, filter), args);
    },
  }),
  newsletterUnreadCount: t.int({
    description: "How many of the viewer's cards are unread.",
    resolve: (_root, _args, { desk, viewer }) => unreadCount(desk, viewer.id),
  }),
}));
