import { markAllRead, markCard, unreadCount } from '../../services/newsletter/read-marks.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';

const ReadingType = builder.objectRef<{ unreadCount: number }>('NewsletterReading').implement({
  description: 'Where the viewer stands with their newsletter.',
  fields: (t) => ({
    unreadCount: t.exposeInt('unreadCount', { description: 'How many cards are unread now.' }),
  }),
});

const ReadingResult = resultUnion(
  'NewsletterReadingResult',
  ReadingType,
  'What is left to read, or why nothing changed.',
);

const MarkInput = builder.inputType('NewsletterMarkInput', {
  description: 'Which card, and which way.',
  fields: (t) => ({
    moveId: t.id({ required: true, description: "The id of the card's `move`." }),
    read: t.boolean({ required: true, defaultValue: true, description: 'False makes it unread.' }),
  }),
});

const readingAfter = ({ desk, viewer }: Context, change: () => Promise<void>) =>
  orRefusal(async () => {
    await change();
    return { unreadCount: await unreadCount(desk, viewer.id) };
  });

builder.mutationFields((t) => ({
  newsletterMark: t.field({
    type: ReadingResult,
    description: "Marks one of the viewer's cards as read or unread.",
    args: { input: t.arg({ type: MarkInput, required: true, description: 'Which card.' }) },
    resolve: (_root, { input: { moveId, read } }, context) =>
      readingAfter(context, () =>
        markCard(context.desk, context.viewer.id, { moveId: keyOf('Move', moveId), read }),
      ),
  }),
  newsletterMarkAllRead: t.field({
    type: ReadingResult,
    description: "Marks all of the viewer's cards as read.",
    resolve: (_root, _args, context) =>
      readingAfter(context, () => markAllRead(context.desk, context.viewer.id)),
  }),
}));
