import type { Article } from '../../domain/news/article.ts';
import { formatMoney, formatPercent } from '../../domain/text/formats.ts';
import { MINUTE_MS, type Instant } from '../../domain/time/instant.ts';
import { announcedAt, reportedIn } from './accounts.ts';
import { dateOf, HOURS_PER_DAY, instantAt, quarterOf } from './calendar.ts';
import { drawsFor, type Draws } from './draws.ts';
import type { PlantedEvent } from './events.ts';
import {
  COMPANY_STORIES,
  IN_LINE_RESULTS,
  OFF_TOPIC_TITLES,
  PREVIEW_TITLES,
  PUBLISHERS,
  REACTION_SUBJECTS,
  REACTIONS,
  ROUTINE_TITLES,
  SHOCK_TITLES,
  worded,
} from './headline-wording.ts';
import type { Business, Listing } from './listings.ts';

export type DatedArticle = Article & { publishedAt: Instant };

const ROUTINE_CHANCE = 0.55;
const OFF_TOPIC_CHANCE = 0.3;
/** Real feeds often have the title alone. Results always come with their text. */
const FULL_TEXT_CHANCE = 0.6;
const REPRINT_DELAY_MS = 10 * MINUTE_MS;

function article(draws: Draws, title: string, publishedAt: Instant): DatedArticle {
  const publisher = draws.pick(PUBLISHERS);
  return { title, publisher, url: null, publishedAt, dateOnly: false, text: null };
}

function toneOf({ jump }: PlantedEvent): 'good' | 'bad' {
  return jump > 0 ? 'good' : 'bad';
}

function upOrDown(growth: number): string {
  return `${growth < 0 ? 'down' : 'up'} ${formatPercent(Math.abs(growth), 1)}`;
}

function resultsParagraph(business: Business, dayNumber: number): string {
  const report = reportedIn(business, quarterOf(dayNumber));
  return (
    `Revenue was ${formatMoney(report.revenue, report.currency)}, ` +
    `${upOrDown(report.revenueGrowth)} on a year earlier. ` +
    `Net income was ${formatMoney(report.netIncome, report.currency)}, ` +
    `${upOrDown(report.earningsGrowth)}, on a gross margin of ${formatPercent(report.grossMargin, 1)}.`
  );
}

/** The announcement, a reprint of it, and a report of the reaction once the price has moved. */
function eventCoverage(business: Business, event: PlantedEvent | undefined): DatedArticle[] {
  if (!event || event.kind === 'NO_CAUSE' || event.kind === 'SHOCK') return [];
  const { company } = business;
  const { kind, dayNumber, jump } = event;
  const draws = drawsFor(company.symbol, 'coverage', dayNumber);
  const story = jump === 0 ? IN_LINE_RESULTS : COMPANY_STORIES[kind][toneOf(event)];
  const title = worded(draws.pick(story.titles), company);
  const lead = worded(story.lead, company);
  const shortText = draws.chance(FULL_TEXT_CHANCE) ? lead : null;
  const text =
    kind === 'EARNINGS' ? `${lead}\n\n${resultsParagraph(business, dayNumber)}` : shortText;
  const coverage = [
    { ...article(draws, title, announcedAt(event)), text },
    article(draws, title, announcedAt(event) + REPRINT_DELAY_MS),
  ];
  if (jump === 0) return coverage;
  const reaction = draws
    .pick(REACTIONS[toneOf(event)])
    .replace('{subject}', REACTION_SUBJECTS[kind]);
  const reactedAt = instantAt(dayNumber, event.hour + 1.5);
  return [...coverage, article(draws, worded(reaction, company), reactedAt)];
}

function everydayCoverage({ company, schedule }: Business, dayNumber: number): DatedArticle[] {
  const draws = drawsFor(company.symbol, 'everyday', dayNumber);
  const split = company.splits.find(({ date }) => date === dateOf(dayNumber));
  const titles = [
    draws.chance(ROUTINE_CHANCE) ? draws.pick(ROUTINE_TITLES) : null,
    draws.chance(OFF_TOPIC_CHANCE) ? draws.pick(OFF_TOPIC_TITLES) : null,
    schedule(dayNumber + 1)?.kind === 'EARNINGS' ? draws.pick(PREVIEW_TITLES) : null,
    split ? `{name} begins trading after its ${split.ratio}-for-1 stock split` : null,
  ];
  return titles
    .filter((title) => title !== null)
    .map((title) => {
      const minute = draws.whole(1, HOURS_PER_DAY * 60 - 1);
      return article(draws, worded(title, company), instantAt(dayNumber) + minute * MINUTE_MS);
    });
}

/** The same story in every symbol's feed. */
function shockCoverage(shock: PlantedEvent | undefined): DatedArticle[] {
  if (!shock) return [];
  const draws = drawsFor('shock coverage', shock.dayNumber);
  return [article(draws, draws.pick(SHOCK_TITLES[toneOf(shock)]), announcedAt(shock))];
}

export function headlinesOn({ business, shocks }: Listing, dayNumber: number): DatedArticle[] {
  const marketNews = shockCoverage(shocks(dayNumber));
  if (!business) return marketNews;
  return [
    ...marketNews,
    ...eventCoverage(business, business.schedule(dayNumber)),
    ...everydayCoverage(business, dayNumber),
  ];
}
