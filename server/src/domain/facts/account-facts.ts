import { Decimal } from 'decimal.js';
import { sumOf } from '../money/exact.ts';
import { EMPTY_ACCOUNT, type AccountSnapshot, type RiskLimits } from '../risk/exposure.ts';
import { valueIn, type OwnAccount, type Portfolio } from '../risk/portfolio.ts';
import type { Instant } from '../time/instant.ts';
import type { Fact } from './fact.ts';
import { factWriter, NO_SOURCE, type Figure } from './fact-writer.ts';
import { importedFacts } from './imported-facts.ts';

const NOT_SHARED =
  'NOT SHARED. The trader chose to keep it private, so nothing is known of their holdings.';

const UNAVAILABLE =
  'UNAVAILABLE. The account could not be read, so whether it holds any is unknown.';

/** More would not fit the manager's prompt in the smallest context. */
const MAX_OTHER_HOLDINGS = 5;

type Writer = ReturnType<typeof factWriter>;

export function accountFacts(
  symbol: string,
  portfolio: Portfolio,
  limits: RiskLimits,
  asOf: Instant,
): Fact[] {
  const from = (source: string) => factWriter('ACCOUNT', { source, asOf, stale: false });
  const settings = from('Risk limits');
  const cap = settings.figure(
    'maxPosition',
    'Largest position allowed',
    'FRACTION',
    limits.maxPosition,
  );
  const imported =
    'imported' in portfolio && portfolio.imported !== undefined
      ? importedFacts(symbol, portfolio.imported, asOf)
      : [];
  switch (portfolio.kind) {
    case 'NOT SHARED':
      return [settings.text('portfolio', 'Portfolio', NOT_SHARED), cap];
    case 'UNAVAILABLE':
      return [from(NO_SOURCE).text('portfolio', 'Portfolio', UNAVAILABLE), cap, ...imported];
    case 'REPLAY':
      return [...balances(from("A replay's empty account"), symbol, EMPTY_ACCOUNT), cap];
    case 'OWN': {
      const { account } = portfolio;
      const { source, readAt, stale } = account;
      const write = factWriter('ACCOUNT', { source, asOf: readAt, stale });
      return [
        ...balances(write, symbol, account),
        ...ownHolding(write, symbol, account),
        ...otherHoldings(write, symbol, account),
        ...openBuys(write, symbol, account),
        cap,
        ...imported,
      ];
    }
  }
}

function shareOf(value: Decimal.Value, { equity }: AccountSnapshot): Figure {
  return new Decimal(equity).gt(0)
    ? Decimal.div(value, equity).toNumber()
    : { unknown: 'There is no equity' };
}

function balances(write: Writer, symbol: string, account: AccountSnapshot): Fact[] {
  const { currency, equity, cash, positions } = account;
  const held = shareOf(valueIn(positions, symbol), account);
  return [
    write.money('accountEquity', 'Account equity', currency, Number(equity)),
    write.money('accountCash', 'Account cash', currency, Number(cash)),
    write.figure('accountHeld', `Share of equity held in ${symbol}`, 'FRACTION', held),
  ];
}

function ownHolding(write: Writer, symbol: string, { positions, currency }: OwnAccount): Fact[] {
  const holding = positions.find((position) => position.symbol === symbol);
  if (!holding) return [];
  const { quantity, value, cost } = holding;
  const result = Decimal.sub(value, cost).div(Decimal.abs(cost)).toNumber();
  return [
    write.figure('holdingQuantity', 'Holding, in shares', 'NUMBER', Number(quantity)),
    write.money('holdingValue', 'Holding, value', currency, Number(value)),
    write.money('holdingCost', 'Holding, cost', currency, Number(cost)),
    write.figure('holdingResult', 'Holding, return on its cost', 'CHANGE', result),
  ];
}

/** The largest first. */
function otherHoldings(write: Writer, symbol: string, account: OwnAccount): Fact[] {
  const others = account.positions
    .filter((position) => position.symbol !== symbol)
    .toSorted((a, b) => Decimal.abs(b.value).comparedTo(Decimal.abs(a.value)));
  if (others.length === 0) return [];
  const share = (key: string, label: string, value: Decimal.Value) =>
    write.figure(key, label, 'FRACTION', shareOf(value, account));
  const invested = sumOf(account.positions.map(({ value }) => Decimal.abs(value)));
  return [
    share('accountInvested', 'All holdings, share of equity', invested),
    ...others
      .slice(0, MAX_OTHER_HOLDINGS)
      .map((other) => share(`holding.${other.symbol}`, `Holding of ${other.symbol}`, other.value)),
  ];
}

function openBuys(write: Writer, symbol: string, account: OwnAccount): Fact[] {
  const amount = (key: string, label: string, value: Decimal) =>
    value.isZero() ? [] : [write.money(key, label, account.currency, value.toNumber())];
  return [
    ...amount('openBuys', 'Cash in open buys', sumOf(account.openBuys.map(({ value }) => value))),
    ...amount('openBuysOwn', `Cash in open buys of ${symbol}`, valueIn(account.openBuys, symbol)),
  ];
}
