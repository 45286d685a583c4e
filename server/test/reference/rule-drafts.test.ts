import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { writeDrafts } from '../../src/agents/drafts/write-drafts.ts';
import type { Story } from '../../src/agents/drafts/writer-input.ts';
import { findCause } from '../../src/agents/moves/find-cause.ts';
import { measureMove } from '../../src/agents/moves/measure-move.ts';
import { PLATFORMS, type DraftText } from '../../src/domain/drafts/draft.ts';
import { LENGTH_LIMITS } from '../../src/domain/drafts/length.ts';
import { checkPost } from '../../src/domain/drafts/obstacles.ts';
import { PERSONAS } from '../../src/domain/drafts/personas.ts';
import { reasonIn } from '../../src/domain/drafts/reasons.ts';
import { benchmarkOf } from '../../src/domain/market/benchmarks.ts';
import { flaggedDays } from '../../src/domain/moves/statistics.ts';
import { postFactsOf, type StoredMove } from '../../src/domain/moves/stored-move.ts';
import { joinsStory, namedMovers, storyLeadOf } from '../../src/domain/moves/story.ts';
import { folderMarket } from '../support/explain-run.ts';
import { stepContext } from '../support/explained-move.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';

const YEAR = { from: '2025-01-01', to: '2025-12-31' };
const detector = 'ABNORMAL_RETURN';
const clock = { now: () => Date.parse('2026-06-01T00:00Z') };

async function flaggedMoves(): Promise<Story[]> {
  const market = folderMarket(sharedPath('market'), clock);
  const rows = readFileSync(sharedPath('market', 'instruments.csv'), 'utf8').trim().split('\n');
  const stories: Story[] = [];
  for (const [symbol = ''] of rows.slice(1).map((row) => row.split(','))) {
    const history = (await market.history(symbol))?.value;
    if (!history) throw new Error(`${symbol} has no prices`);
    const against = benchmarkOf(history.instrument);
    const benchmark = against === null ? null : await market.history(against);
    for (const { date } of flaggedDays(history, benchmark?.value ?? null, YEAR, detector)) {
      const measured = await measureMove({ symbol, date }, { market, clock, detector });
      const { attribution } = await findCause(measured, { market, clock });
      stories.push({ move: measured.move, attribution: { ...attribution, explanation: null } });
    }
  }
  return stories;
}

function withMovers(lead: Story, all: readonly Story[]): Story & Pick<StoredMove, 'members'> {
  const members = all.filter(
    ({ move: { instrument, statistics }, attribution }) =>
      statistics.date === lead.move.statistics.date &&
      storyLeadOf(instrument) === lead.move.instrument.symbol &&
      joinsStory(
        { ...statistics, ...attribution, followsEarnings: attribution.earningsDate !== null },
        lead.move.statistics,
      ),
  );
  const moves = members.map(({ move }) => move);
  return { ...lead, movers: namedMovers(moves), members: moves };
}

/** Runs of three words, with every figure and ticker made the same. */
function phrasesOf(content: string): Set<string> {
  const words = content
    .replace(/\[.*\]/u, '')
    .replaceAll(/\S*[\d$]\S*/gu, '#')
    .split(/\s+/u)
    .filter(Boolean);
  return new Set(words.slice(2).map((_, at) => words.slice(at, at + 3).join(' ')));
}

function likeness(one: Set<string>, other: Set<string>): number {
  const shared = [...one].filter((phrase) => other.has(phrase)).length;
  return shared / (one.size + other.size - shared);
}

describe.skipIf(lacksSharedData('a year of rule-written drafts'))(
  'every flagged move of 2025',
  () => {
    const written: (DraftText & { story: Story })[] = [];
    const postsBy = (key: string) => written.filter(({ personaKey }) => personaKey === key);

    beforeAll(async () => {
      const moves = await flaggedMoves();
      for (const story of moves.map((move) => withMovers(move, moves))) {
        const { drafts } = await writeDrafts({ ...story, personas: PERSONAS }, stepContext());
        written.push(...drafts.map((draft) => ({ ...draft, story })));
      }
    }, 120_000);

    it('has a post by each persona for each platform', () => {
      const moves = new Set(written.map(({ story }) => story)).size;
      expect(moves).toBeGreaterThan(300);
      expect(written).toHaveLength(moves * PERSONAS.length * PLATFORMS.length);
    });

    it.each(PERSONAS)('as $name fits, has its label and states only facts', (persona) => {
      const faulty = postsBy(persona.key).flatMap(({ content, platform, story }) => {
        const terms = { ...story, persona, platform, facts: postFactsOf(story) };
        const { length, figures, obstacles } = checkPost(content, terms);
        const faults = [
          ...obstacles.map(({ message }) => message),
          length > LENGTH_LIMITS[platform] && 'too long',
          !figures.some(({ fact }) => fact?.key.endsWith('change')) && 'no change',
          persona.parodyOf !== null &&
            !content.includes(`[Parody, not ${persona.parodyOf}.]`) &&
            'no label',
          story.attribution.cause === 'UNEXPLAINED' && reasonIn(content)?.text,
        ].filter(Boolean);
        return faults.length > 0 ? [{ content, faults }] : [];
      });
      expect(faulty).toEqual([]);
    });

    it('names the biggest mover in each post of a market day', () => {
      const stories = written.filter(({ story }) => story.movers?.length);
      expect(stories.map(({ story }) => story.move.statistics.date)).toContain('2025-04-09');
      for (const { content, story } of stories)
        expect(content).toContain(story.movers?.[0]?.instrument.symbol);
    });

    it.each(PERSONAS)('as $name seldom reads like another of its day', ({ key }) => {
      for (const platform of PLATFORMS) {
        const posts = postsBy(key)
          .filter((post) => post.platform === platform)
          .map(({ content, story }) => ({
            day: story.move.statistics.date,
            phrases: phrasesOf(content),
          }));
        const pairs = posts.flatMap((one, at) =>
          posts
            .slice(at + 1)
            .filter(({ day }) => day === one.day)
            .map((other) => likeness(one.phrases, other.phrases)),
        );
        expect(pairs.length).toBeGreaterThan(1000);
        expect(pairs.filter((share) => share > 0.5).length / pairs.length).toBeLessThan(0.05);
      }
    });
  },
);
