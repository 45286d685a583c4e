import type { Evidence } from '../../db/generated/prisma/client.ts';
import { builder } from '../builder.ts';

const ArticleType = builder.objectRef<Evidence>('Article').implement({
  description: "A headline. Its text is the publisher's, so show it as text.",
  fields: (t) => ({
    title: t.exposeString('title', { description: 'The headline.' }),
    publisher: t.exposeString('publisher', {
      nullable: true,
      description: 'Null where the source names none.',
    }),
    source: t.exposeString('source', {
      nullable: true,
      description:
        "The data source that had it first, such as Finnhub. Null where the move's `newsSource` says it all.",
    }),
    url: t.exposeString('url', {
      nullable: true,
      description: 'An http or https address; null where there is none.',
    }),
    publishedAt: t.expose('publishedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Null where the source gives no time.',
    }),
    dateOnly: t.exposeBoolean('dateOnly', {
      description:
        'The source gave only a date, and `publishedAt` is the start of the day after it.',
    }),
  }),
});

export const EvidenceType = builder.prismaObject('Evidence', {
  description: 'An article that could have caused a move, with its scores.',
  fields: (t) => ({
    article: t.field({
      type: ArticleType,
      description: 'What was published.',
      resolve: (row) => row,
    }),
    score: t.exposeFloat('score', {
      description: '0.3 × temporal + 0.4 × relevance + 0.3 × magnitude.',
    }),
    temporalScore: t.exposeFloat('temporalScore', {
      description: 'From 0 to 1: how close it came to the session that moved.',
    }),
    relevanceScore: t.exposeFloat('relevanceScore', {
      description: 'From 0 to 1: whether it reports an event at this company.',
    }),
    magnitudeScore: t.exposeFloat('magnitudeScore', {
      description:
        "From 0 to 1: whether its sentiment agrees with the move, scaled by the move's size.",
    }),
  }),
});
