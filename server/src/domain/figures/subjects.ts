import { anyOf } from '../text/patterns.ts';

const MARGINS = ['grossMargin', 'operatingMargin', 'netMargin'] as const;
const BANDS = ['upperBand', 'lowerBand'] as const;
const EXTREMES = ['high', 'low'] as const;
/** What "support" and "resistance" can mean. */
export const LEVELS = ['average', 'stop', 'target', 'noise', ...BANDS, ...EXTREMES] as const;
const YEAR = String.raw`(?:52[ -]?(?:weeks?|wk|w)|12[ -]month|one[ -]year|year(?:'s|ly)?|annual)`;

/**
 * The trader's words for what a figure measures. Prose and facts' labels are read with the same
 * table, and where two phrases start together the earlier row wins.
 */
const VOCABULARY = [
  [['rsi'], 'rsi(?:14)?, relative[ -]strength(?: index)?, overbought, oversold'],
  [['atr'], 'atr(?:14)?, (?:average )?(?:true|daily|trading) (?:range|swing)s?, average range'],
  [['histogram'], '(?:macd )?histogram'],
  [['signal'], '(?:macd )?signal line, macd signal, (?<=(?:its|the) )signal'],
  [['macd'], 'macd'],
  [['noise'], 'noise(?: band| range)?, uncertainty, error band, one[ -]sigma, give or take'],
  [['upperBand'], '(?:upper|top) bollinger(?: band)?'],
  [['lowerBand'], '(?:lower|bottom) bollinger(?: band)?'],
  [BANDS, 'bollinger(?: bands?)?'],
  [['upperBand', 'noise'], '(?:upper|top) (?:band|edge|bound|end)'],
  [['lowerBand', 'noise'], '(?:lower|bottom) (?:band|edge|bound|end)'],
  [[...BANDS, 'noise'], 'bands?'],
  [['volume'], 'volumes?, turnover, trading activity, changed hands'],
  [['vix'], 'vix, volatility (?:index|gauge), fear (?:gauge|index)'],
  [['dividend'], 'dividends?(?: yield)?, payout, buybacks?'],
  [['yield'], 'yields?, treasur(?:y|ies), (?:10|ten)[ -]?(?:year|yr|y), rates, bonds?'],
  [['volatility', 'vix'], 'volatility, vol, volatile'],
  [
    ['valuation'],
    String.raw`p/?e, price[ -/](?:to[ -])?earnings, (?:earnings )?multiple, valuation,
    valued, times (?:\w+ ){0,2}(?:earnings|profits?)`,
  ],
  [['marketValue'], 'market (?:cap|value|capitali[sz]ation)'],
  [
    ['returnOnEquity'],
    String.raw`roe, returns? on (?:\S+ )?equity, on (?:its |shareholders' )?equity`,
  ],
  [['liabilities'], 'liabilit(?:y|ies)(?:[ -/](?:to[ -]|over )?equity)?'],
  [['debt'], 'debt(?:[ -/](?:to[ -]|over )?equity)?, d/e, borrowings?'],
  [['debt', 'liabilities'], 'leverage, gearing'],
  [['grossMargin'], 'gross(?: profit)?(?: margins?)?'],
  [
    ['cashFlow'],
    `(?:operating )?cash[ -]?(?:flows?|generation|burn), cash from operations,
    operating cash, ocf, operations`,
  ],
  [['operatingMargin'], 'operating(?: profit)?(?: margins?)?'],
  [['netMargin'], '(?:net profit|net|profit) margins?'],
  [
    MARGINS,
    'margins?, profitability, (?<=of )(?:(?:its|every|each) )?(?:revenue|sales)(?= as| in profit)',
  ],
  [['revenue'], 'revenues?, sales, top[ -]line'],
  [
    ['earnings'],
    'net (?:income|profit|loss|earnings), earnings, earned, profits?, income, eps, bottom[ -]line',
  ],
  [['netMargin', 'earnings'], 'net'],
  [
    ['forecast'],
    String.raw`forecast\w*, project(?:s|ed|ion), expect(?:s|ed), predict\w+, model,
    horizon, outlook, extrapolat\w+`,
  ],
  [['high'], `${YEAR} (?:high|peak|top), highs?, peak(?:ed)?, highest`],
  [['low'], `${YEAR} (?:low|trough|bottom), lows?, trough, bottomed, lowest`],
  [EXTREMES, `${YEAR} range`],
  [[...EXTREMES, ...BANDS, 'noise'], 'ranged?'],
  [
    ['average'],
    String.raw`(?<!on )averages?, [se]?ma ?\d*, \d*[ -]?dma, trend ?line, mean, (?<=day )trend,
    (?:50|100|200|fifty)[ -]?d(?:ay)?, (?<=20[ -]day )(?:line|trend), (?<=(?:its|the) )20-day(?! [a-z])`,
  ],
  [LEVELS, 'support, resistance, floor, ceiling'],
  [['beta'], 'beta, sensitivity'],
  [['score'], 'z[ -]?score, score, sigmas?, standard deviations?'],
  [['change'], 'abnormal(?: return)?, excess return, residual'],
  [
    ['position'],
    String.raw`positions?, holdings?, held(?= in), holds?(?= \W), stake, exposure, allocation,
    (?<=(?:you|we|trader|account|already|currently) )(?:own|hold)s?,
    siz(?:e|ing), weight(?:ing)?, cap(?:ped|s)?, limit, (?<=of )(?:(?:the|your|account) ){0,2}(?:equity|portfolio|account)`,
  ],
  [['cash', 'cashFlow'], 'cash, buying power, uninvested, dry powder'],
  [['account'], 'account(?: equity| value)?, portfolio, equity'],
  [['stop'], 'stop(?:[ -]loss)?'],
  [['target', 'forecast'], '(?:price )?targets?, take[ -]profit'],
  [['confidence'], 'confiden(?:ce|t), conviction, probability'],
  [['change'], 'changed?, returns?, returned, moved?, performance'],
  [
    ['close', 'change'],
    `clos(?:ed?|es|ing)(?! to), stock(?! market), shares, price[ds]?, trad(?:es|ed|ing)(?= at| near| around),
    finished, ended, settled, (?:sent|drove|pushed|knocked|dragged|lifted) (?:it|them)`,
  ],
] as const;

export type Subject = (typeof VOCABULARY)[number][0][number];

/** The prices that a trader watches. */
export const PRICE_LEVELS: readonly Subject[] = [...LEVELS, 'forecast'];

export interface Term {
  start: number;
  end: number;
  /** All that the words can mean, the likeliest first. */
  subjects: readonly Subject[];
}

const TERM = new RegExp(
  String.raw`\b(?=[a-z\d])(?:${VOCABULARY.map(([, words]) => `(${anyOf(words)})`).join('|')})\b`,
  'gu',
);

export function termsIn(plain: string): Term[] {
  return [...plain.matchAll(TERM)].map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
    subjects: VOCABULARY[match.indexOf(match[0], 1) - 1]?.[0] ?? [],
  }));
}

/** "Close" and "change" are said of nearly everything, so any other subject outranks them. */
export function isGeneral(subject: Subject | undefined): boolean {
  return subject === 'close' || subject === 'change';
}
