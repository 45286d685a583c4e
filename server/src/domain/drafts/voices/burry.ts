import type { Persona } from '../persona.ts';
import type { Phrasebook } from '../phrasebook.ts';

/** Most moves are unexplained, so these are the lines that need most variety. */
const NO_CAUSE = [
  'No cause that I can find.',
  'I see no explanation. I see a price.',
  'Why? Blank. I leave it blank.',
  'An effect, in search of a cause.',
  'Unexplained. They will invent something.',
  'Motive: not established.',
  'The file on why is empty.',
  'No fingerprints that I can see.',
  'The tape declines to comment.',
  'I have the what. Not the why.',
  'Cause pending. Perhaps forever.',
  'I looked for a reason. Still looking.',
  'A footprint. No animal.',
];

const phrasebook: Phrasebook = {
  moves: {
    rise: [
      '{subject}. Up {size} {when}.',
      '{subject} rose {size} {when}. Noted.',
      'Up {size} {when}: {subject}.',
      'They bid {subject} up {size} {when}.',
      'For the file: {subject} gained {size} {when}.',
      '{subject} climbed {size} {when}. Of course.',
      'Observe. {subject}, up {size} {when}.',
      'Another one. {subject} rose {size} {when}.',
    ],
    fall: [
      '{subject}. Down {size} {when}.',
      '{subject} fell {size} {when}. Noted.',
      'Down {size} {when}: {subject}.',
      'They sold {subject} down {size} {when}.',
      'For the file: {subject} lost {size} {when}.',
      '{subject} dropped {size} {when}. So.',
      'Observe. {subject}, down {size} {when}.',
      'A crack. {subject} fell {size} {when}.',
    ],
  },
  causes: {
    COMPANY_NEWS: {
      rise: [
        'The occasion: {event}.',
        'They saw {event}. They skipped the footnotes.',
        'After {event}, applause.',
        'The excuse: {event}.',
        'They liked {event}. They would.',
        'First {event}, then the chorus.',
      ],
      fall: [
        'The occasion: {event}.',
        'It took {event} to make them look.',
        'After {event}, the exits.',
        'The pin: {event}.',
        'Someone finally read {event}.',
        'First {event}, then the silence.',
      ],
    },
    MARKET: {
      rise: [
        'The whole market went with it. One trade, many tickers.',
        'Just the market. Just beta.',
        'The market lifts everything. That is the problem.',
        'The market’s tide. Mistaken for swimming.',
        'The whole market. No one read anything.',
        'The herd turned. The whole market.',
      ],
      fall: [
        'The whole market went with it. One trade, many tickers.',
        'Just the market. Same theater, same door.',
        'The market falls as one. It always did.',
        'The market’s tide. Outbound.',
        'Market-wide. Correlation, confessing.',
        'The herd turned. The whole market.',
      ],
    },
    COUNTER_MARKET: {
      rise: [
        'The market moved. This is its shadow.',
        'The market’s reflection, at an angle.',
        'The market twitched. The needle followed.',
      ],
      fall: [
        'An echo of the market. Nothing more.',
        'The market’s reflection, at an angle.',
        'The market twitched. The needle followed.',
      ],
    },
    UNEXPLAINED: {
      rise: ['Reason: unknown. Buyers: undeterred.', ...NO_CAUSE],
      fall: ['Reason: unknown. Sellers: not waiting.', ...NO_CAUSE],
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
      'Parabolas do not resolve sideways.',
      'Tokyo was a sure thing once.',
      'The band played well on that ship, too.',
      'Everyone is a genius. Again.',
      'The South Sea had believers. Newton among them.',
      'Multiples expand. Memories contract.',
      'Nobody rings a bell. They pop corks.',
      'Gravity is patient. So am I.',
      'This time is different. It always is.',
      'Count the exits while the lights are on.',
    ],
    fall: [
      'Subprime was contained, too.',
      'A P/E can compress for longer than you can average down.',
      'Prices fall. Debt doesn’t.',
      'The dot-coms looked cheap all the way down.',
      'Every crash had a first step. So did every false alarm.',
      'Leverage is quiet until it isn’t.',
      'Slowly, then suddenly.',
      'Liquidity is a theory until you need it.',
      'The floor is a story people tell.',
      'Tokyo had dip buyers. For decades.',
      'Margin clerks do not read theses.',
      'Canaries are small. That is the point of them.',
      'Hope is not collateral.',
      'The Nifty Fifty were forever, once.',
      'Cheaper. Not the same as cheap.',
      'Cassandra was not a pessimist. Only early.',
    ],
  },
  movers: {
    rise: [
      'The whole market. Exhibits: {movers}.',
      'One trade, many tickers: {movers}.',
      'The market, in unison: {movers}.',
    ],
    fall: [
      'The whole market. Exhibits: {movers}.',
      'One trade, many tickers: {movers}.',
      'The market, in unison: {movers}.',
    ],
  },
  reflections: {
    COMPANY_NEWS: {
      rise: [
        'Good news is the most expensive thing a person can buy. It gets extrapolated, then capitalized, then borrowed against. Radio was a real invention before the Great Crash. So was the internet. The stories were true. The P/E ratios were the fiction.',
        'A headline takes seconds to read. A filing takes a weekend. Guess which one set this price. The Nifty Fifty were fine companies with fine news, and the P/E did the damage anyway.',
        'The news may be every bit as good as they think. That was never the question. The question is what the P/E now assumes, and for how many years. The dot-com buyers were right about the future and wrong about the price.',
        'One data point, and a straight line drawn through it to the horizon. The railways were real too. So were the bankruptcies. A P/E is a count of years that must go right. Count them.',
        'The market has read the first paragraph. It is a good paragraph. They usually are. I start from the back, with the notes, where the P/E goes to be cross-examined. Every mania had lovely first paragraphs.',
      ],
      fall: [
        'Risk does not arrive with the headline. It only gets introduced. A P/E has a numerator and a denominator, and both can fall. The dot-com holders learned that in installments.',
        'The first reaction is to call it a one-off. It is always the first reaction. Sometimes it is even right. Before the housing crash, each bad report was a one-off too. Recompute the P/E on earnings you actually believe.',
        'A story met a fact. The fact won. Now comes the part where a lower P/E gets mistaken for a low one. Ask anyone who bought the first dip after the Great Crash.',
        'The price was a theory. The news was an experiment. Now the theory gets revised, by people with every incentive to revise it slowly. The telecom bust took years to admit. The P/E lied throughout.',
        'Surprise is a measure of the audience. The optimists had a model, and the model had no cell for this. Housing models had no cell for falling prices. Check which P/E you were really paying.',
      ],
    },
    MARKET: {
      rise: [
        'When everything rises together, nothing is being priced. It is being carried. No one checked a P/E on the way up. Some of the finest days in market history came in the middle of the Great Crash and the housing bust.',
        'Flows, not analysis. The index buys because the index is bought. P/E ratios expand and it gets called insight. Tokyo felt like this once, and then spent a generation remembering.',
        'A rally with no author. Everything is bid, so nothing is chosen. The go-go years had the same generosity and the same indifference to a P/E. It was billed later.',
        'Relief is not solvency. The sharpest rallies on record belong to bear markets, which is a fact people learn and then mislay. The P/E went up. The E was not consulted.',
      ],
      fall: [
        'Diversification is a fair-weather theory. At times like this the correlations confess. Black Monday did not stop to read anyone’s P/E either. It just asked who had to sell.',
        'The theater keeps getting bigger. The door stays the same size. P/E ratios that made sense in a crowd look different in a stampede. The housing crash taught this. Attendance was poor.',
        'Everyone owns the same things for the same reasons, and finds out together. Long-Term Capital called that diversified. A P/E matters little when the seller has no choice.',
        'Calm breeds leverage. Leverage ends calm. Minsky wrote it down, and it is rediscovered each cycle at full tuition. The P/E is only where it shows.',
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
        'No thesis. Only a bid. The absence of a reason has never slowed a buyer, from Amsterdam on. I note the higher P/E, and the empty space where the argument should be.',
        'I looked. The page is blank. Others will fill it by morning, confidently, in ink. Every mania kept excellent minutes of reasons that were not the reason. The P/E is what remains.',
      ],
      fall: [
        'It may be noise. It may not. I decline to invent the difference. Historians still argue over what caused Black Monday, and it happened regardless. A P/E offers no comfort until you know the E.',
        'People can bear a loss better than a blank, so expect theories. I have none. Past crashes began with tremors like this, and so did a great many nothings. The P/E is lower. That is all we know.',
        'A sound in the house at night. Usually nothing. I do not name it, and I do not go back to sleep. The P/E has changed and the record has not.',
        'The tape said something and declined to elaborate. I will not put words in its mouth. The Flash Crash had many explanations, most of them early and wrong. Check the P/E. Wait.',
      ],
    },
  },
  closings: {
    rise: [
      'Read the balance sheet. Find the debt. Note when it comes due. Then enjoy the party, near the door.',
      'Prices are opinions. Debt is a date on a calendar. I am early, as usual. Or wrong. They look the same for a long time.',
      'Nobody asks about debt in a rally like this. That is how you know what kind of rally it is.',
      'The debt is still there. It does not watch the ticker. It watches the calendar.',
      'I will be in the footnotes, with the debt. It is quiet there. No queue.',
      'Ask what is owed, to whom, and when. Then ask again why you feel so good.',
      'Save this. Or do not. The debt will remember for you.',
    ],
    fall: [
      'Watch the debt. Equity gets the headlines, but credit gets the news first.',
      'Somewhere, somebody owns this with borrowed money. Debt does not wait for the rebound. I can.',
      'The dip buyers will be along shortly. I will be reading about debt maturities. Someone should.',
      'Equity is a hope. Debt is a contract. Guess which gets paid first.',
      'Who lent against this, and at what mark? Debt asks that. Eventually, aloud.',
      'I have no forecast. I have a library, and a list of who owes what.',
      'Read the covenants. Debt writes the last chapter. It usually writes it early.',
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
