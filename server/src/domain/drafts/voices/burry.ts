import type { Persona } from '../persona.ts';
import type { Phrasebook } from '../phrasebook.ts';

const phrasebook: Phrasebook = {
  moves: {
    rise: [
      '{subject}. Up {size} {when}.',
      '{subject} rose {size} {when}. Noted.',
      'Up {size} {when}: {subject}.',
      'They bid {subject} up {size} {when}.',
    ],
    fall: [
      '{subject}. Down {size} {when}.',
      '{subject} fell {size} {when}. Noted.',
      'Down {size} {when}: {subject}.',
      'They sold {subject} down {size} {when}.',
    ],
  },
  causes: {
    COMPANY_NEWS: {
      rise: [
        'The occasion: {event}.',
        'They saw {event}. They skipped the footnotes.',
        'After {event}, applause.',
      ],
      fall: [
        'The occasion: {event}.',
        'It took {event} to make them look.',
        'After {event}, the exits.',
      ],
    },
    MARKET: {
      rise: [
        'The whole market went with it. One trade, many tickers.',
        'Just the market. Just beta.',
        'The market lifts everything. That is the problem.',
      ],
      fall: [
        'The whole market went with it. One trade, many tickers.',
        'Just the market. Same theater, same door.',
        'The market falls as one. It always did.',
      ],
    },
    COUNTER_MARKET: {
      rise: ['The market moved. This is its shadow.'],
      fall: ['An echo of the market. Nothing more.'],
    },
    UNEXPLAINED: {
      rise: [
        'No cause that I can find.',
        'Reason: unknown. Buyers: undeterred.',
        'I see no explanation. I see a price.',
      ],
      fall: [
        'No cause that I can find.',
        'Reason: unknown. Sellers: not waiting.',
        'I see no explanation. I see a price.',
      ],
    },
  },
  maxims: {
    rise: [
      'The dot-coms had moves like this. Many.',
      'Every P/E is a promise. Ask who has to keep it.',
      'Tulips also went up. For a while.',
      'Prices float. Debt stays where you left it.',
      'The best rallies live inside the worst crashes. Look it up.',
      'Euphoria is a lagging indicator.',
    ],
    fall: [
      'Subprime was contained, too.',
      'A P/E can compress for longer than you can average down.',
      'Prices fall. Debt doesn’t.',
      'The dot-coms looked cheap all the way down.',
      'Every crash had a first step. So did every false alarm.',
      'Leverage is quiet until it isn’t.',
    ],
  },
  movers: {
    rise: ['Exhibits: {movers}.', 'At the edges, {movers}.', 'For the file: {movers}.'],
    fall: ['Exhibits: {movers}.', 'At the edges, {movers}.', 'For the file: {movers}.'],
  },
  reflections: {
    COMPANY_NEWS: {
      rise: [
        'Good news is the most expensive thing a person can buy. It gets extrapolated, then capitalized, then borrowed against. Radio was a real invention before the Great Crash. So was the internet. The stories were true. The P/E ratios were the fiction.',
        'A headline takes seconds to read. A filing takes a weekend. Guess which one set this price. The Nifty Fifty were fine companies with fine news, and the P/E did the damage anyway.',
        'The news may be every bit as good as they think. That was never the question. The question is what the P/E now assumes, and for how many years. The dot-com buyers were right about the future and wrong about the price.',
      ],
      fall: [
        'Risk does not arrive with the headline. It only gets introduced. A P/E has a numerator and a denominator, and both can fall. The dot-com holders learned that in installments.',
        'The first reaction is to call it a one-off. It is always the first reaction. Sometimes it is even right. Before the housing crash, each bad report was a one-off too. Recompute the P/E on earnings you actually believe.',
        'A story met a fact. The fact won. Now comes the part where a lower P/E gets mistaken for a low one. Ask anyone who bought the first dip after the Great Crash.',
      ],
    },
    MARKET: {
      rise: [
        'When everything rises together, nothing is being priced. It is being carried. No one checked a P/E on the way up. Some of the finest days in market history came in the middle of the Great Crash and the housing bust.',
        'Flows, not analysis. The index buys because the index is bought. P/E ratios expand and it gets called insight. Tokyo felt like this once, and then spent a generation remembering.',
      ],
      fall: [
        'Diversification is a fair-weather theory. At times like this the correlations confess. Black Monday did not stop to read anyone’s P/E either. It just asked who had to sell.',
        'The theater keeps getting bigger. The door stays the same size. P/E ratios that made sense in a crowd look different in a stampede. The housing crash taught this. Attendance was poor.',
      ],
    },
    COUNTER_MARKET: {
      rise: [
        'Some prices are only mirrors. This one reflects the market, at an angle. People stared at gauges like it before every crash, when they might have been checking a P/E.',
      ],
      fall: [
        'A derivative of a mood. It moved because the market did, in its own fashion. Portfolio insurance was supposed to work like that, until Black Monday. No P/E was consulted.',
      ],
    },
    UNEXPLAINED: {
      rise: [
        'A story will be supplied later, fitted to the chart. I prefer the blank. The price is higher and I know nothing new, which is all a rising P/E ever means. The South Sea crowd did not need a reason either.',
        'When the price moves and the known facts do not, the P/E absorbs the difference. It can absorb a great deal. It did for the dot-coms. I draw no conclusion. I keep a list.',
      ],
      fall: [
        'It may be noise. It may not. I decline to invent the difference. Historians still argue over what caused Black Monday, and it happened regardless. A P/E offers no comfort until you know the E.',
        'People can bear a loss better than a blank, so expect theories. I have none. Past crashes began with tremors like this, and so did a great many nothings. The P/E is lower. That is all we know.',
      ],
    },
  },
  closings: {
    rise: [
      'Read the balance sheet. Find the debt. Note when it comes due. Then enjoy the party, near the door.',
      'Prices are opinions. Debt is a date on a calendar. I am early, as usual. Or wrong. They look the same for a long time.',
      'Nobody asks about debt in a rally like this. That is how you know what kind of rally it is.',
    ],
    fall: [
      'Watch the debt. Equity gets the headlines, but credit gets the news first.',
      'Somewhere, somebody owns this with borrowed money. Debt does not wait for the rebound. I can.',
      'The dip buyers will be along shortly. I will be reading about debt maturities. Someone should.',
    ],
  },
};

export const BURRY: Persona = {
  key: 'burry',
  name: 'Michael Burry',
  voice:
    'Cryptic, bearish and contrarian, in terse fragments. Recalls past crashes, and asks what P/E ratios assume and where the debt is.',
  parodyOf: 'Michael Burry',
  phrasebook,
};
