import { AMERICAN, type BrokerFormat } from '../format.ts';

/** An action goes on to name the security, whose words must not be taken for its own. */
const ACTIONS: readonly (readonly [RegExp, string])[] = [
  [/^you (?:bought|sold) (?:opening|closing) transaction/i, 'option'],
  [/^you sold short sale/i, 'short'],
  [/^you bought short cover/i, 'cover'],
  [/^you bought/i, 'buy'],
  [/^you sold/i, 'sell'],
  [/^distribution (?!spin)/i, 'split'],
  [/^(?:expired|assigned|exercised) /i, 'option'],
];

export const FIDELITY: BrokerFormat = {
  ...AMERICAN,
  broker: 'Fidelity',
  report: 'History, of one account or all',
  note: 'No times. Each account stays apart',
  signature: ['rundate', 'action', 'symbol'],
  columns: {
    DATE: 'rundate',
    ACCOUNT: 'account',
    ACCOUNT_NUMBER: 'accountnumber',
    SYMBOL: 'symbol',
    NAME: 'description securitydescription',
    SIDE: 'action',
    QUANTITY: 'quantity',
    PRICE: 'price',
    AMOUNT: 'amount',
    CURRENCY: 'currency',
  },
  fees: /^(?:commission|fees)$/,
  marksShorts: true,
  restate(row) {
    const action = row.text('SIDE');
    const [, known] = ACTIONS.find(([pattern]) => pattern.test(action)) ?? [];
    return { SIDE: known ?? action.split(/\s+/, 3).join(' ') };
  },
};
