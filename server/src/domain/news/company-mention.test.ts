import { describe, expect, it } from 'vitest';
import { listing, SPY } from '../../../test/support/made-up-market.ts';
import type { Instrument } from '../market/instrument.ts';
import { isAboutCompany } from './company-mention.ts';

const CASES: [Instrument, { about: string[]; not: string[] }][] = [
  [
    SPY,
    {
      about: ['SPY falls 2% at the open', 'S&P 500 ends at a record', 'Inflows into $SPY slow'],
      not: ['Spy chief resigns', 'SPY CHIEF RESIGNS', 'SPDR launches a new bond fund'],
    },
  ],
  [
    listing('META', 'Meta Platforms, Inc.'),
    {
      about: ['Meta opens a data centre', 'Meta-owned app goes dark', 'Layoffs at Meta - Wire'],
      not: [
        'Sleep and diet: a meta-analysis',
        'A Meta-Review Of Trials',
        'Write a meta description',
      ],
    },
  ],
  [
    listing('CAT', 'Caterpillar Inc.'),
    {
      about: ['Caterpillar lifts its outlook', 'Is CAT Stock Cheap?', 'Machinery slips (NYSE:CAT)'],
      not: ['Prices of cat food climb', 'Cat Food Maker Files To List', 'A caterpillar eats crops'],
    },
  ],
  [
    listing('NOW', 'ServiceNow, Inc.'),
    {
      about: ['Servicenow wins a federal deal', 'NOW stock slides'],
      not: ['Rates are falling now', 'Now Is The Time For Bonds', 'Three stocks to buy NOW'],
    },
  ],
  [
    listing('TGT', 'Target Corporation'),
    {
      about: [
        'Target cuts its forecast',
        'Why Target Fell This Week',
        "Shoppers Flee Target's Aisles",
        'Analyst lifts Target price target',
        'TGT misses estimates',
      ],
      not: [
        'Broker lifts price target on Zorvex',
        'Zorvex Price Target Raised At Broker',
        'Target price for Zorvex goes up',
        'Hackers Target Regional Banks',
        'Inflation Stays Above Target',
        'Target Hospitality Beats Estimates',
      ],
    },
  ],
  [
    listing('SBIN.NS', 'State Bank of India'),
    {
      about: ['State Bank of India profit rises', 'SBI cuts lending rates'],
      not: ['State Bank of Pakistan holds rates', 'India grows faster', 'Bank of India slips'],
    },
  ],
  [
    listing('AAPL', 'Apple Inc.'),
    {
      about: [
        'Regulator Fines Apple',
        'Is Apple Worth Its Market Value?',
        'Apple iPhone orders dip',
      ],
      not: ['Apple harvest comes early', 'An Apple A Day For Investors'],
    },
  ],
  [
    listing('TSM', 'Taiwan Semiconductor Manufacturing Company Limited'),
    {
      about: ['TSMC sales jump', 'Taiwan Semiconductor Beats Estimates'],
      not: ['Taiwan holds an election', 'Semiconductor stocks slide'],
    },
  ],
  [
    listing('TATAMOTORS.NS', 'Tata Motors Limited'),
    { about: ['Tata Motors recalls trucks'], not: ['Tata Steel shuts a furnace'] },
  ],
  [
    listing('DIS', 'The Walt Disney Company'),
    { about: ['Disney names a new chief', 'Activist Takes Aim At Disney'], not: ['Parks reopen'] },
  ],
  [
    listing('GM', 'General Motors Company'),
    { about: ['GM idles a plant'], not: ['General strike hits ports', 'General Mills slips'] },
  ],
  [
    listing('F', 'Ford Motor Company'),
    { about: ['Ford recalls pickups'], not: ['F-35 orders rise', 'Harrison Ford returns'] },
  ],
  [
    listing('DAL', 'Delta Air Lines, Inc.'),
    { about: ['Delta cuts its forecast'], not: ['Delta variant spreads'] },
  ],
  [
    listing('AI', 'C3.ai, Inc.'),
    { about: ['C3.ai widens its loss'], not: ['AI stocks rally', 'Artificial Intelligence (AI)'] },
  ],
  [listing('NESN.SW', 'Nestlé S.A.'), { about: ['Nestle ousts its CEO'], not: ['Birds nestle'] }],
  [listing('NOVO-B.CO', 'Novo Nordisk A/S'), { about: ['Novo cuts prices'], not: ['A/S tests'] }],
  [
    listing('0700.HK', 'Tencent Holdings Limited'),
    { about: ["Tencent's games recover", 'Buyback at 0700.HK'], not: ['Talks begin at 0700 GMT'] },
  ],
  [
    listing('M&M.NS', 'Mahindra & Mahindra Limited'),
    { about: ['M&M sales rise', 'Mahindra and Mahindra gains'], not: ['Mahindra Finance gains'] },
  ],
  [
    listing('GOOG', 'Alphabet Inc. Class C', { aliases: ['Google'] }),
    { about: ['Google loses an appeal', 'Alphabet Tops Estimates'], not: ['An alphabet soup'] },
  ],
  [
    listing('ETH-USD', 'Ethereum USD', { type: 'CRYPTO' }),
    { about: ['Funds buy ethereum', 'ETH tops 4,000'], not: ['USD weakens'] },
  ],
  [
    listing('GLD', 'SPDR Gold Shares', { type: 'FUND' }),
    { about: ['Central banks buy more gold'], not: ['Shares rise in Asia'] },
  ],
  [
    listing('^DJI', 'Dow Jones Industrial Average', { type: 'INDEX' }),
    { about: ['Dow sheds 900 points'], not: ['Industrial output falls'] },
  ],
  [
    listing('ACME.DEMO', 'Acme Robotics'),
    { about: ['Acme Robotics Wins A Contract', 'Acme beats estimates'], not: ['Robotics demo'] },
  ],
  // A price file that no row of instruments.csv describes.
  [listing('COST', 'COST'), { about: ['COST beats estimates'], not: ['Cost of living rises'] }],
];

describe.each(CASES)('headlines and $name', (instrument, { about, not }) => {
  it('finds it where it is named', () => {
    expect(about.filter((title) => !isAboutCompany(title, instrument))).toEqual([]);
  });

  it('is not fooled by the same word in another sense', () => {
    expect(not.filter((title) => isAboutCompany(title, instrument))).toEqual([]);
  });
});
