import { describe, expect, it } from 'vitest';
import { explainedMove, stepContext } from '../../../test/support/explained-move.ts';
import { listing } from '../../../test/support/made-up-market.ts';
import { ownPersona } from '../../domain/drafts/own-persona.ts';
import { choosePersonas, PERSONAS } from '../../domain/drafts/personas.ts';
import { MOVE_CAUSES } from '../../domain/moves/move.ts';
import { addDays } from '../../domain/time/day.ts';
import { writeDrafts } from './write-drafts.ts';
import { writeByRule } from './writer-rule.ts';

type Changes = Parameters<typeof explainedMove>[0];

async function posts(changes: Changes, keys = PERSONAS.map(({ key }) => key)) {
  const personas = choosePersonas(keys, PERSONAS);
  const { drafts } = await writeDrafts({ ...explainedMove(changes), personas }, stepContext());
  return drafts.map(({ content }) => content);
}

const DAYS = Array.from({ length: 25 }, (_, day) => addDays('2024-11-01', day));
const CASES = MOVE_CAUSES.flatMap((cause) =>
  [0.1234, -0.1234].map((change) => ({ cause, change })),
);

describe.each(CASES)('rule-written posts on $change from $cause', ({ cause, change }) => {
  const instrument = listing('ZORV.DEMO', 'Zorvex Heavy Industries');
  const moves = DAYS.map((date) => ({
    instrument,
    statistics: { date, change, benchmarkChange: change / 2, unfinished: date.endsWith('0') },
    attribution: { cause, earningsDate: date },
  }));

  it('need no cutting, even with both labels and a long name', async () => {
    for (const changes of moves) {
      const written = PERSONAS.map((persona) =>
        writeByRule({ ...explainedMove(changes), persona }),
      );
      const finished = (await posts(changes)).join('\n');
      for (const { xPost, linkedInPost } of written) {
        expect(finished).toContain(xPost);
        expect(finished).toContain(linkedInPost);
      }
    }
  });

  it('never speak of one day when prices are missing before it', async () => {
    for (const { statistics, ...rest } of moves) {
      for (const post of await posts({
        ...rest,
        statistics: { ...statistics, gapSince: '2024-10-28' },
      })) {
        expect(post).toMatch(/from Oct 28 to Nov \d+, 2024|since Oct 28, 2024/u);
        expect(post).not.toMatch(/on Nov|\bday\b|…/iu);
      }
    }
  });

  it('state the move, its direction, and no figure that is not a fact', async () => {
    const wrongWay =
      change > 0
        ? /\b(?:fell|down|lost|dropped) [\d.]+%/iu
        : /\b(?:rose|up|gained|jumped|climbed) [\d.]+%/iu;
    for (const post of (await Promise.all(moves.map((changes) => posts(changes)))).flat()) {
      const figures = post.replace(/Nov \d+, 2024/u, '').match(/\d+(?:\.\d+)?/gu);
      expect(['12.34', '86.50', '3.6', '6.17']).toEqual(expect.arrayContaining(figures ?? []));
      expect(post).toContain('12.34%');
      expect(post).not.toMatch(wrongWay);
      expect(post).not.toMatch(/[{}]/u);
      expect(/earnings report|raises its outlook/u.test(post)).toBe(cause === 'COMPANY_NEWS');
    }
  });

  it('seldom read alike', async () => {
    const undated = await Promise.all(
      moves.map(async (changes) => (await posts(changes, ['burry']))[0]?.replace(/Nov \d+/u, '')),
    );
    expect(new Set(undated).size).toBeGreaterThan(DAYS.length * 0.7);
  });
});

describe('a persona of the manager’s own', () => {
  const rise = 'Fair winds, '.repeat(8).concat('ahoy');
  const terms = {
    name: 'Skipper',
    voice: 'Salty.',
    lines: { rise: [rise], fall: ['Shorten sail!'] },
  };

  it.each([
    [0.1234, `${rise}.`],
    [-0.1234, 'Shorten sail!'],
  ])('adds its whole line to a change of %s, even beside both labels', async (change, line) => {
    const personas = [
      ownPersona('own-skipper', { ...terms, parodyOf: 'Bartholomew Quillfeather' }),
    ];
    const instrument = listing('ZORV.DEMO', 'Zorvex Heavy Industries');
    const move = explainedMove({ instrument, statistics: { change } });
    const { drafts } = await writeDrafts({ ...move, personas }, stepContext());
    expect(drafts.map(({ content }) => content.includes(line))).toEqual([true, true]);
  });
});

describe('a rule-written post', () => {
  it('tells a market day by its biggest movers, with one cashtag', () => {
    const movers = ['AAA', 'BBB'].map(
      (symbol, at) =>
        explainedMove({
          instrument: listing(symbol, `${symbol} Inc.`),
          statistics: { change: 0.2 - at / 100 },
        }).move,
    );
    const lead = explainedMove({
      instrument: listing('SPY', 'Index Fund'),
      attribution: { cause: 'MARKET' },
    });
    for (const persona of PERSONAS) {
      const { xPost, linkedInPost } = writeByRule({ ...lead, movers, persona });
      expect(xPost).toContain('AAA rose 20% and BBB rose 19%');
      expect(xPost.match(/\$\w+/gu)).toEqual(['$SPY']);
      expect(linkedInPost).toContain('BBB Inc. (BBB) rose 19%');
    }
  });

  it('is the same each time', async () => {
    expect(await posts({})).toEqual(await posts({}));
  });

  it('quotes the headline, and on LinkedIn the first sentence of the article', async () => {
    const text = 'Zorvex said orders were "very strong" in Asia. It will hire more staff.';
    const [short, long] = await posts({ article: { text, publisher: 'Trade Weekly' } }, ['burry']);
    expect(short).toMatch(/\$ZVX.*“Zorvex raises its outlook\.”/u);
    expect(long).toContain('The headline from Trade Weekly: “Zorvex raises its outlook.”');
    expect(long).toContain('“Zorvex said orders were ‘very strong’ in Asia.”');
    expect(long).not.toContain('hire');
  });

  it('leaves a headline’s braces and dollar signs as text', async () => {
    const [short] = await posts({ article: { title: 'Zorvex lifts {size} $& outlook' } }, [
      'burry',
    ]);
    expect(short).toContain('“Zorvex lifts {size} $& outlook.”');
  });

  it('names the earnings report, and no weak headline, when only the calendar knows', async () => {
    const { evidence } = explainedMove().attribution;
    const weak = evidence.map((item) => ({ ...item, score: 0.3, relevanceScore: 0.1 }));
    for (const post of await posts({
      attribution: { earningsDate: '2024-09-13', evidence: weak },
    })) {
      expect(post).toContain('its earnings report');
      expect(post).not.toContain('outlook');
    }
  });

  it('says that there was no coverage, and never that there was no news', async () => {
    const attribution = { cause: 'UNEXPLAINED' as const, newsCovered: false, evidence: [] };
    const [, long] = await posts({ attribution }, ['buffett']);
    expect(long).toContain('no news coverage');
  });

  it('does not cheer for the market when the VIX leaps, or price it in dollars', async () => {
    const instrument = listing('^VIX', 'Volatility Index', { type: 'INDEX' });
    const statistics = { benchmarkSymbol: null, benchmarkChange: null };
    const [short, long] = await posts(
      { instrument, statistics, attribution: { cause: 'MARKET' } },
      ['burry'],
    );
    expect(short).toMatch(/(?:its shadow|at an angle|needle followed)\.\n/u);
    expect(long).toContain('It closed at 86.5,');
  });
});
