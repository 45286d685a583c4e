import type { Side } from '../../domain/trades/trade.ts';
import { plainWords } from './headings.ts';

export const REASONS = {
  option: 'An option.',
  future: 'A future.',
  cfd: 'A CFD.',
  bond: 'A bond.',
  fund: 'A mutual or money-market fund.',
  crypto: 'A cryptocurrency.',
  warrant: 'A warrant.',
  conversion: 'A currency conversion.',
  reinvestment: 'A dividend reinvestment.',
  dividend: 'A dividend or distribution.',
  interest: 'Interest.',
  tax: 'A tax.',
  fee: 'A fee.',
  transfer: 'A transfer, deposit or withdrawal.',
  split: 'A stock split.',
  corporateAction: 'A merger, spin-off or other corporate action.',
  redemption: 'A redemption.',
  adjustment: 'An adjustment or credit.',
  cancellation: 'A cancellation. If the trade that it cancels was imported, delete that trade.',
} as const;

export type OtherKind = keyof typeof REASONS;

export interface Dealing {
  side: Side;
  /** Whether the words say that it opens or closes a position. */
  effect: 'OPENS' | 'CLOSES' | null;
}

const BUY =
  'buy|bought|bot|purchased?|bto|kauf|koop|aankoop|achat|compra|acquisto|kopt?|kjøpt?|købt?|kupno|nakup|osto|买入|買い?';
const SELL =
  'sell|sold|sld|sale|stc|verkauf|verkoop|vente|venta|venda|vendita|salj|salt|salg|solgt|sprzedaz|prodej|myynti|卖出|売り?';
const word = (words: string) => new RegExp(`(?:^| )(?:${words})(?: |$)`);

const DEALINGS: readonly (readonly [RegExp, Dealing])[] = [
  [
    /^(?:bc|btc)$|^cover|^(?:buy|bought) (?:to )?(?:cover|close)\b|^short cover|^close short/,
    { side: 'BUY', effect: 'CLOSES' },
  ],
  [
    /^(?:ss|sto|sshort|short|shorted|open short)$|^short ?s(?:ell|ale|old)|^(?:sell|sold) ?(?:short$|short \d|to open)/,
    { side: 'SELL', effect: 'OPENS' },
  ],
  [/^stc$|^(?:sell|sold) to close|^close long$/, { side: 'SELL', effect: 'CLOSES' }],
  [new RegExp(`^(?:b|long|open long)$|^(?:${BUY})(?: |$)`), { side: 'BUY', effect: null }],
  [new RegExp(`^s$|^(?:${SELL})(?: |$)`), { side: 'SELL', effect: null }],
];

/** What may stand before the side, as in `You bought` and `Stop limit sell`. */
const LEAD_IN = /^(?:(?:you|market|limit|stop|stock|shares?|equity|etf|trade|order|recurring) )+/;

/** These change the meaning of a side that they stand beside. */
const OVERRIDING: readonly (readonly [RegExp, OtherKind])[] = [
  [/reinvest|\bdrip\b|herbeleg|wiederanlage/, 'reinvestment'],
  [/\bcancel|\bstorno|\bca$|\bcxl\b/, 'cancellation'],
  [/^(?:\w+ )?(?:options?|calls?|puts?)$|^options? |^(?:expir|assign|exercise)/, 'option'],
  [/^(?:buy|sell) (?:currency|fx|forex)$/, 'conversion'],
];

const OTHERS: readonly (readonly [RegExp, OtherKind])[] = [
  [/split|fractionnement|frazionamento|desdobramento/, 'split'],
  [/fonds monetaires|geldmarkt|money market|cash fund|fondos? del mercado/, 'fund'],
  [/\btax|withholding|belasting|impot|steuer|retencion|impost|ritenuta|\bsdrt\b|stamp duty/, 'tax'],
  [/\bfees?\b|kosten|frais|commis|comis|gebuhr|cost[eis]/, 'fee'],
  [/\bdiv\b|divid|dywid|distribution|cap(?:ital)? gain|payment in lieu|ausschuttung/, 'dividend'],
  [/interest|\bint\b|\brente\b|zins|interet|interes|juros|lending|coupon/, 'interest'],
  [/\bfx\b|forex|currency|valuta|divisa|devise|wahrung|operation de change/, 'conversion'],
  [
    /transfer|deposit|withdraw|\bwire|journal|top up|sweep|\bach\b|\bcheck\b|contribution|card\b|storting|overboeking|ingreso|zahlung|virement|versement|retrait|prelievo/,
    'transfer',
  ],
  [
    /merger|spin ?off|name change|conversion|corp(?:orate)? action|in lieu|tender|rights/,
    'corporateAction',
  ],
  [/redemption|maturity/, 'redemption'],
  [/adjust|refund|courtesy|bonus|cashback|promotion/, 'adjustment'],
];

const ASSETS: readonly (readonly [RegExp, OtherKind])[] = [
  [word('cfds?'), 'cfd'],
  [word('options?|opt|fop|call|put'), 'option'],
  [word('futures?|fut'), 'future'],
  [word('bonds?|bills?|fixed income|treasury'), 'bond'],
  [word('funds?|mutualfund|money market'), 'fund'],
  [word('forex|fx|currency|currencies'), 'conversion'],
  [/crypto/, 'crypto'],
  [word('war|warrants?'), 'warrant'],
];

const wordsOf = (text: string) =>
  plainWords(text.slice(0, 200))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

function firstMatch<Meaning>(table: readonly (readonly [RegExp, Meaning])[], words: string) {
  return table.find(([pattern]) => pattern.test(words))?.[1] ?? null;
}

/** What a row's action says that it is; null for words that are not known. */
export function activityIn(text: string): Dealing | OtherKind | null {
  const words = wordsOf(text);
  return (
    firstMatch(OVERRIDING, words) ??
    firstMatch(DEALINGS, words.replace(LEAD_IN, '')) ??
    firstMatch(OTHERS, words)
  );
}

export function isDealing(activity: Dealing | OtherKind | null): activity is Dealing {
  return typeof activity === 'object' && activity !== null;
}

/** `Long` and `Short` name a position, and stand for a side only where nothing else does. */
export function isStance(text: string): boolean {
  return /^(?:long|short)$/i.test(text);
}

/** Whether a side appears anywhere in running text. */
export function mentionsSide(text: string): boolean {
  return word(`${BUY}|${SELL}|short|cover`).test(wordsOf(text));
}

/** Null for shares, ETFs and anything that is not known to be something else. */
export function otherAssetIn(text: string): OtherKind | null {
  const words = wordsOf(text);
  return /^(?!.*(?:option|cfd)).*(?:etf|exchange traded)/.test(words)
    ? null
    : firstMatch(ASSETS, words);
}

/** `TO OPEN`, or Interactive Brokers' `O`, `C` and `C;O`. */
export function effectIn(text: string): Dealing['effect'] {
  if (/\b(?:o|open|opening|entry)\b/i.test(text)) return 'OPENS';
  return /\b(?:c|close|closing|exit)\b/i.test(text) ? 'CLOSES' : null;
}
