import type { IssuePeriod } from '../../domain/newsletter/issue.ts';
import {
  MAX_ISSUE_CARDS,
  writeIssue,
  type IssueFile,
  type IssueFormat,
} from '../../services/newsletter/write-issue.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';

const PeriodEnum = describedEnum<IssuePeriod>('NewsletterPeriod', 'What an issue covers.', {
  DAY: 'One trading day.',
  WEEK: 'Monday to Sunday.',
});

const FormatEnum = describedEnum<IssueFormat>('NewsletterFormat', 'The form of an issue.', {
  HTML: 'One page that runs nothing and fetches nothing.',
  MARKDOWN: 'It holds no image or HTML, and links only to the articles of its headlines.',
});

const IssueType = builder.objectRef<IssueFile>('NewsletterIssue').implement({
  description: "A file of the viewer's cards, with their positions and coaching.",
  fields: (t) => ({
    fileName: t.exposeString('fileName', { description: 'A name to save it under.' }),
    mediaType: t.exposeString('mediaType', { description: 'Such as `text/html`.' }),
    text: t.exposeString('text', { description: 'The whole file.' }),
    cardCount: t.exposeInt('cardCount', {
      description: `At most ${MAX_ISSUE_CARDS}. The file says how many more there were.`,
    }),
  }),
});

builder.queryField('newsletterIssue', (t) =>
  t.field({
    type: IssueType,
    description: "A day's or a week's cards as a file. It marks nothing as read.",
    args: {
      period: t.arg({ type: PeriodEnum, required: true, description: 'How long.' }),
      format: t.arg({ type: FormatEnum, required: true, description: 'Which form.' }),
      date: t.arg({
        type: 'Date',
        description: "The day, or any day of the week. Default: the latest card's.",
      }),
    },
    resolve: (_root, args, { desk, viewer }) => writeIssue(desk, viewer.id, args),
  }),
);
