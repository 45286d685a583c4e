import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { explainedMove } from '../../../../test/support/explained-move.ts';
import { ZORVEX } from '../../../../test/support/made-up-market.ts';
import { factsOf } from '../../moves/stored-move.ts';
import { factOfAdded } from '../added-facts.ts';
import { correctionsOf } from './corrections.ts';
import { postFigures, type PostGrounds } from './post-figures.ts';

type Changes = NonNullable<Parameters<typeof explainedMove>[0]>;

const ARTICLE = {
  title: 'Zorvex shares jump 8% in premarket trading as orders double',
  text: 'Deliveries fell 13% and revenue rose 21% to $4.2 billion. Its rival Quillon rose 9%. Subscriptions doubled.',
};

/** Zorvex fell 5.04 % to 3,300 USD on Tuesday, 4 March 2025, while SPY rose 1.23 %. */
function groundsOf(changes: Changes = {}, added: string[] = []): PostGrounds {
  const statistics = {
    date: '2025-03-04',
    change: -0.0504,
    close: 3300,
    benchmarkChange: 0.0123,
    abnormalReturn: -0.0642,
  };
  const stored = explainedMove({
    article: ARTICLE,
    ...changes,
    statistics: { ...statistics, ...changes.statistics },
  });
  const vouched = added.map((text, index) =>
    factOfAdded({ id: `${index}`, text, source: 'A filing', url: null, addedAt: 0 }),
  );
  return { move: stored.move, facts: [...factsOf(stored), ...vouched] };
}

const FALL = groundsOf();
const marked = (post: string, grounds = FALL) =>
  postFigures(post, grounds).flatMap(({ fault, text }) => (fault ? text : []));

describe('a wrong figure is marked', () => {
  it.each([
    ['Zorvex closed at $33K.', '$33K'],
    ['Zorvex closed at €3,300.', '€3,300'],
    ['Zorvex is up 5 %.', '5 %'],
    ['Zorvex soared 5.04%.', '5.04%'],
    ['Zorvex exploded 5% today.', '5%'],
    ['$ZVX 🚀 5%', '5%'],
    ['$ZVX +5.04%', '+5.04%'],
    ['Zorvex soared -5.04%.', '-5.04%'],
    ['A 5% gain for Zorvex.', '5%'],
    ['Zorvex had a great day, gaining 5%.', '5%'],
    ['Zorvex did not fall 5%.', '5%'],
    ['Zorvex rose five percent.', 'five percent'],
    ['Zorvex fell fifteen per cent.', 'fifteen per cent'],
    ['Zorvex fell ５０％.', '５０％'],
    ['Zorvex fell 𝟓𝟎%.', '𝟓𝟎%'],
    ['Zorvex is 𝐮𝐩 5%.', '5%'],
    ['Zorvex fell ٥٠٪.', '٥٠٪'],
    ['Zorvex fell 5\u200B5%.', '5\u200B5%'],
    ['Zorvex fell 9\uFE0F\u20E3%.', '9\uFE0F\u20E3%'],
    ['Zorvex fell 7½%.', '7½%'],
    ['Zorvex fell 50pc.', '50pc'],
    ['Zorvex down50%', '50%'],
    ['Zorvex #50% off', '50%'],
    ['Zorvex 上涨5%', '5%'],
    ['Zorvex doubled.', 'doubled'],
    ['The stock more than tripled today.', 'more than tripled'],
    ['Zorvex was cut in half.', 'cut in half'],
    ['Zorvex lost a third of its value.', 'a third'],
    ['Zorvex lost 1/2 its value.', '1/2'],
    ['Half of its market value is gone.', 'Half'],
    ['Zorvex fell by double digits.', 'double digits'],
    ['Volume was up tenfold.', 'tenfold'],
    ['It traded on twice its usual volume.', 'twice'],
    ['Zorvex lost half a trillion dollars.', 'half a trillion dollars'],
    ['Zorvex soared today!', 'soared'],
    ['The stock closed higher.', 'higher'],
    ['Zorvex surged to $3,300.', 'surged'],
    ['Zorvex fell 5% on Mar 5, 2025.', 'Mar 5, 2025'],
    ['Zorvex fell 5% on Friday.', 'Friday'],
    ['On March 5, Zorvex fell 5%.', 'March 5'],
    ['Zorvex is worth 5% more.', '5%'],
    ['Zorvex fell 5O%.', '5O%'],
    ['Zorvex 10xed.', '10x'],
    ['Volume was nine times higher.', 'nine times'],
    ['Revenue was $5 billion.', '$5 billion'],
  ])('%s', (post, figure) => expect(marked(post)).toEqual([figure]));
});

describe('a true figure is marked when it is said of something else', () => {
  it.each([
    '$AMD fell 5.04%.',
    'AMD fell 5.04%.',
    'AMD -5.04%',
    'Apple fell 5.04%.',
    '$AMD. Down 5.04%.',
    'A 5.04% drop for $AMD.',
    '$AMD had a rough day, losing 5.04%.',
    '$AMD closed at $3,300.',
    'SPY fell 5.04%.',
    'The market fell 5.04%.',
    'The Nasdaq rose 1.23%.',
    'Zorvex rose 1.23%.',
    'Zorvex fell 6.42%.',
    'Zorvex fell 6.42% while the market rose.',
    'Zorvex fell 13%.',
    'Zorvex jumped 8%.',
    'Zorvex was “up 8%”.',
    'Zorvex rose 9%.',
    'Zorvex’s revenue fell 5.04%.',
    'Deliveries fell 5.04%.',
    'Profits rose 21%.',
    'Zorvex and AMD both fell 5.04%.',
    'Quillon fell 13%.',
    'Zorvex took a 13% hit.',
    'Zorvex beat the market by 6.42%.',
    'Zorvex cut 5% of its staff.',
    'Zorvex is down 5.04% this year.',
    'Zorvex will fall 5% tomorrow.',
  ])('%s', (post) => expect(marked(post)).toHaveLength(1));
});

describe('sound text is left alone', () => {
  it.each([
    'Zorvex fell 5.04% to $3,300 on Mar 4, 2025.',
    'Zorvex fell five percent on Tuesday, closing at $3.3K.',
    'ZORVEX DOWN 5%! TOTAL DISASTER!',
    'HUGE drop of 5% for $ZVX.',
    '$zvx -5% 📉',
    'Zorvex fell ５％ on 4 March.',
    'Zorvex fell 𝟓.𝟎𝟒%.',
    'Down 5.04% on March 4th: $ZVX.',
    'Ouch. The chipmaker lost about 5% of its value.',
    'Shares of Zorvex slid 5%, its worst day this year.',
    'Zorvex fell 5% on weak quarterly results.',
    'Zorvex fell 5% on Monday’s news.',
    'Zorvex missed on earnings and fell 5%.',
    'Zorvex, unlike $AMD, fell 5%.',
    'Zorvex, a Dow member, fell 5%.',
    'Zorvex fell 5% while SPY rose 1.2%.',
    'The S&P 500 rose 1.23%, but Zorvex dropped 5.04%.',
    'Its abnormal return was -6.42%.',
    'Zorvex fell 6.4% more than the market implied.',
    'Volume was 3.6 times the usual.',
    'Volume more than tripled.',
    'Sales rose 21% to $4.2 billion, yet deliveries fell 13%.',
    'Zorvex reported revenue of $4.2 billion, up 21%.',
    'Quillon rose 9%.',
    'Zorvex’s market cap shrank by 5%. The market wiped 5% from $ZVX.',
    'Zorvex Inc. fell 5% versus a 1.23% gain in SPY.',
    'The stock fell 5%. When shares fell 5%, I smiled. There was a 5% drop. Prices fell 5%.',
    'Close was $3,300. Damage was 5%.',
    'Look at revenue, which rose 21%.',
    'Wall Street wiped 5% off Zorvex.',
    'Zorvex may be down 5%, but I am patient.',
    'Subscriptions doubled.',
    'Zorvex jumped 8% in premarket trading, then fell 5%.',
    'The headline: “Zorvex shares jump 8% in premarket trading as orders double.”',
    'The bulls doubled down. That is half the story, and one in a million.',
    'Zorvex fell for a third day. Think twice.',
    'Zorvex soared last year. If Zorvex rises, fine. Zorvex gained approval.',
    'Read https://example.com/a%20b/50%25 for 3 reasons.',
  ])('%s', (post) => expect(marked(post)).toEqual([]));

  it('24.37 % may be written 24 %, 24.4 %, a quarter or double digits', () => {
    const grounds = groundsOf({ statistics: { change: 0.2437 } });
    for (const size of ['24 %', '24.4 %', 'nearly a quarter', 'double digits'])
      expect(marked(`Zorvex rose ${size}.`, grounds)).toEqual([]);
    expect(marked('Zorvex rose 24.3 %.', grounds)).toEqual(['24.3 %']);
  });

  it('a name that is also a word, or is not on record, is still the instrument', () => {
    const target = groundsOf({
      instrument: { ...ZORVEX, symbol: 'TGT', name: 'Target Corporation', aliases: [] },
    });
    expect(marked('Target fell 5%.', target)).toEqual([]);
    const nameless = groundsOf({ instrument: { ...ZORVEX, name: 'ZVX', aliases: [] } });
    expect(marked('Zorvex fell 5%. AMD fell 5.0%.', nameless)).toEqual(['5.0%']);
  });
});

it('a mover’s change supports only a figure said of that mover', () => {
  const moverOf = (symbol: string, name: string, change: number) =>
    explainedMove({ instrument: { ...ZORVEX, symbol, name }, statistics: { change } }).move;
  const { move, attribution } = explainedMove({
    instrument: {
      ...ZORVEX,
      symbol: 'SPY',
      name: 'SPDR S&P 500 ETF Trust',
      aliases: [],
      type: 'FUND',
    },
    statistics: {
      change: -0.0493,
      benchmarkSymbol: null,
      benchmarkChange: null,
      abnormalReturn: null,
    },
  });
  const movers = [moverOf('NKE', 'Nike, Inc.', -0.1444), moverOf('AAPL', 'Apple Inc.', -0.0925)];
  const story = { move, facts: factsOf({ move, attribution, movers }) };
  expect(
    marked('The market fell 4.93%. Nike fell 14% and $AAPL 9.25%. The S&P 500 lost 4.9%.', story),
  ).toEqual([]);
  expect(marked('Nike fell 9.25%. SPY fell 14.44%. AAPL fell 4.93%.', story)).toHaveLength(3);
});

describe('an added fact', () => {
  it('supports what it states, for the time that it states', () => {
    const grounds = groundsOf({}, [
      'Backlog rose 37% to $910 million',
      'Zorvex is up 62% this year',
    ]);
    expect(
      marked('The backlog rose 37% to $910M. Zorvex is still up 62% this year.', grounds),
    ).toEqual([]);
    expect(
      marked('Zorvex is up 62% this week. Zorvex rose 37%. Backlog fell 37%.', grounds),
    ).toHaveLength(3);
  });

  it.each([
    'Zorvex rose 5%.',
    'Up 5% today!',
    'The company gained 5%.',
    'Zorvex had a great day, gaining 5%.',
    'What a day with a 5% gain.',
    'Zorvex rose as much as 5%.',
    'They said “Zorvex stock rose 5% today”.',
    'Zorvex fell 50%.',
    'The stock fell 50%.',
    'Meanwhile the shares rose 5%.',
    'Zorvex closed at $33K.',
  ])('cannot vouch for “%s”', (post) =>
    expect(marked(post, groundsOf({}, [post]))).toHaveLength(1),
  );
});

describe('the nearest fact is offered', () => {
  it.each([
    ['Zorvex closed at $33K.', 'Zorvex closed at $3,300.00.'],
    ['Zorvex is UP 5 % today.', 'Zorvex is DOWN 5.04% today.'],
    ['Zorvex soared by 7%.', 'Zorvex fell by 5.04%.'],
    ['A 5% gain for Zorvex.', 'A 5.04% drop for Zorvex.'],
    ['$ZVX +5%', '$ZVX -5.04%'],
    ['📉 Zorvex fell 𝟓𝟎%.', '📉 Zorvex fell 5.04%.'],
    ['Zorvex doubled.', 'Zorvex fell 5.04%.'],
    ['Zorvex soared today.', 'Zorvex fell today.'],
    ['SPY rose 2%.', 'SPY rose 1.23%.'],
    ['Revenue was $42 billion.', 'Revenue was $4.2 billion.'],
    ['Volume was 9x the usual.', 'Volume was 3.6x the usual.'],
    ['Zorvex fell 5% on Friday.', 'Zorvex fell 5% on Tuesday.'],
  ])('%s', (post, mended) => {
    const [{ start, end, replacement } = { start: 0, end: 0, replacement: null }] = correctionsOf(
      post,
      postFigures(post, FALL),
      FALL,
    );
    expect(post.slice(0, start) + replacement + post.slice(end)).toBe(mended);
  });

  it('but no replacement that would be refused in its turn', () => {
    const post = '$AMD fell 5%.';
    expect(correctionsOf(post, postFigures(post, FALL), FALL)).toMatchObject([
      { replacement: null },
    ]);
  });
});

it('whatever is typed, each mark lies on its own words, and a wrong size is among them', () => {
  const pieces = [
    'Zorvex',
    '$AMD',
    ' ',
    '. ',
    ', ',
    '“',
    '”',
    'doubled',
    'up',
    '𝟓',
    '5',
    '%',
    '$',
    '\u200B',
    '📉',
    'a third',
    '\n',
  ];
  const noise = fc
    .array(fc.constantFrom(...pieces), { maxLength: 25 })
    .map((some) => some.join(''));
  fc.assert(
    fc.property(noise, noise, (before, after) => {
      const post = `${before}\nZorvex fell 77.7%.\n${after}`;
      const figures = postFigures(post, FALL);
      for (const { start, end, text } of correctionsOf(post, figures, FALL)) {
        expect(text).toBe(post.slice(start, end));
        expect(text).not.toBe('');
      }
      expect(figures).toContainEqual(expect.objectContaining({ text: '77.7%', fact: null }));
    }),
    { seed: 6, numRuns: 200 },
  );
});
