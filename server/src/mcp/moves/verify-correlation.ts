import { z } from 'zod';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import { EVIDENCE_STRENGTHS } from '../../domain/moves/move.ts';
import type { News } from '../../ports/news.ts';
import { correlate, type NewsEvent } from '../../services/tools/correlate.ts';
import { figure, fromDesk, ORIGIN, originOf, perCent, text, tidy } from '../outputs.ts';
import { defineTool, READS_MARKET } from '../tool.ts';
import { newsEventInput, newsEventOf, priceEventInput, priceEventOf } from './events.ts';

async function filedEvent(news: News, id: string | null | undefined): Promise<NewsEvent> {
  if (!id) throw new InvalidInputError('Give news_event a title, or an article_id.');
  const { title, publishedAt } = (await news.article(id)).value;
  return { title, time: { at: publishedAt, day: null } };
}

export const verifyCorrelation = defineTool({
  name: 'verify_correlation',
  title: 'Score a headline against a move',
  description:
    "How well one headline accounts for one price move, by the rule that ranks a move's evidence. No model is asked. It takes the events as given, and does not check that they happened.",
  annotations: READS_MARKET,
  scope: 'READ',
  input: { price_event: priceEventInput, news_event: newsEventInput },
  output: {
    correlation_score: figure(
      '0.3 × temporal + 0.4 × relevance + 0.3 × magnitude. It is 0 for a headline that is too late, too old, undated, about something else, or only a report of the price.',
    ),
    strength: z.enum(EVIDENCE_STRENGTHS).describe('STRONG from 0.6, and MODERATE from 0.4.'),
    temporal_score: figure(
      '1 from two hours before the previous close until the move, less when older, and 0 after the move or beyond 72 hours.',
    ),
    relevance_score: figure('From 0, when it does not name the company, to 1 for a major event.'),
    magnitude_score: figure(
      "From 0 to 1: how far the headline's tone agrees with the move, times the move's size against 15%.",
    ),
    justification: text('The reasons, in words.'),
    ticker: text('What moved.'),
    date: text('The day of the move that was judged.'),
    change_pct: figure('The move that was judged, in per cent.'),
    ...ORIGIN,
  },
  async answer({ price_event, news_event }, { desk }) {
    const price = priceEventOf(price_event, news_event);
    const news = newsEventOf(news_event) ?? (await filedEvent(desk.news, news_event.article_id));
    const { move, prices, article, ...found } = await correlate(desk, price, news);
    const { symbol, name } = move.instrument;
    const rule = "Candor's evidence rule";
    const origin =
      prices && price.change === null
        ? { ...prices, source: `${rule}, on prices from ${prices.source}` }
        : fromDesk(`${rule}, on the events as given`);
    return {
      correlation_score: tidy(found.score),
      strength: found.strength,
      temporal_score: tidy(found.temporalScore),
      relevance_score: tidy(found.relevanceScore),
      magnitude_score: tidy(found.magnitudeScore),
      justification: found.justification,
      ticker: symbol,
      date: found.day,
      change_pct: perCent(move.change),
      ...originOf(origin, {
        asOf: move.window.to,
        simulated: isSimulated(symbol),
        notes: [
          price.time === null && `price_event has no time, so it is taken as ${found.day}.`,
          article.dateOnly && 'The headline has only a date, so it is taken as known all that day.',
          !prices &&
            name === symbol &&
            `No source gave the company's name, so only a headline that says ${symbol} is about it. Give price_event a name.`,
        ],
      }),
    };
  },
});
