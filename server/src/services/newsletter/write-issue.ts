import { createRunReader } from '../../db/runs/run-reader.ts';
import { findPersona } from '../../domain/drafts/personas.ts';
import { markedText } from '../../domain/exports/marked-text.ts';
import { checkPassages } from '../../domain/facts/check-passages.ts';
import type { Fact } from '../../domain/facts/fact.ts';
import { factsOf } from '../../domain/moves/stored-move.ts';
import { issueHtml } from '../../domain/newsletter/issue-html.ts';
import { issueMarkdown } from '../../domain/newsletter/issue-markdown.ts';
import {
  daysOf,
  titleOf,
  type IssueCard,
  type IssuePeriod,
} from '../../domain/newsletter/issue.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Desk } from '../desk.ts';
import { readPersonas } from '../personas/read-personas.ts';
import { readChart } from './read-chart.ts';
import { readNewsletter, type Card } from './read-newsletter.ts';
import { readerOf, type NewsletterDesk } from './read-standing.ts';

export const MAX_ISSUE_CARDS = 200;

const FORMATS = {
  HTML: { write: issueHtml, ending: 'html', mediaType: 'text/html' },
  MARKDOWN: { write: issueMarkdown, ending: 'md', mediaType: 'text/markdown' },
};
export type IssueFormat = keyof typeof FORMATS;

export interface IssueFile {
  fileName: string;
  mediaType: string;
  text: string;
  cardCount: number;
}

type IssueDesk = NewsletterDesk & Pick<Desk, 'market'>;

function checked(text: string, facts: readonly Fact[]): string {
  const unsupported = checkPassages({ text }, facts).filter(({ fact }) => fact === null);
  return markedText(text, 'text', unsupported);
}

async function forIssue(desk: IssueDesk, ownerId: string, cards: Card[]): Promise<IssueCard[]> {
  const runIds = cards.flatMap(({ coachings }) => coachings.map(({ coaching }) => coaching.runId));
  const [personas, runFacts, charts] = await Promise.all([
    readPersonas(desk.prisma),
    createRunReader(desk.prisma, ownerId).parts('facts', runIds),
    Promise.all(cards.map((card) => readChart(desk.market, card))),
  ]);
  function voiceOf(key: string): string {
    const persona = findPersona(key, personas);
    return persona?.parodyOf ? `Parody of ${persona.parodyOf}` : (persona?.name ?? key);
  }
  return cards.map((card, index) => ({
    ...card,
    move: card.stored.move,
    strength: card.row.strength,
    summary: card.row.explanation ? checked(card.summary, factsOf(card.stored)) : card.summary,
    closes: charts[index] ?? [],
    takes: card.takes.map((take) => ({ ...take, voice: voiceOf(take.personaKey) })),
    coaching: card.coachings.flatMap(({ symbol, coaching }) => {
      const { runId, warning, riskAssessment, advice } = coaching;
      const facts = runFacts.filter((fact) => fact.runId === runId);
      const about = card.moverCount > 0 ? `${symbol}: ` : '';
      return [warning ?? '', `${riskAssessment} ${advice}`]
        .filter((text) => text !== '')
        .map((text) => about + checked(text, facts));
    }),
  }));
}

/** With no date, that of the latest card. */
export async function writeIssue(
  desk: IssueDesk,
  ownerId: string,
  { period, format, date }: { period: IssuePeriod; format: IssueFormat; date?: Day | null },
): Promise<IssueFile> {
  const days = daysOf(period, date ?? (await readerOf(desk, ownerId)).lastDay);
  const listing = await readNewsletter(desk, ownerId, days);
  const cards = await listing.page({ after: null, limit: MAX_ISSUE_CARDS });
  const leftOut = cards.length < MAX_ISSUE_CARDS ? 0 : (await listing.count()) - cards.length;
  const { write, ending, mediaType } = FORMATS[format];
  return {
    fileName: `candor-newsletter-${period === 'WEEK' ? 'week-' : ''}${days.from}.${ending}`,
    mediaType,
    text: write({ title: titleOf(days), cards: await forIssue(desk, ownerId, cards), leftOut }),
    cardCount: cards.length,
  };
}
