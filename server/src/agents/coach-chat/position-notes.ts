import { securityOf } from '../../domain/chat/named-securities.ts';
import type { OwnAccount } from '../../domain/risk/portfolio.ts';
import { holdingsOf, type Holding } from '../../domain/trades/holdings.ts';
import { quotedWithin } from '../prompts/token-bound.ts';
import { noteWriter, plainNote, type Note } from './note.ts';
import type { Scope } from './scope.ts';

const LISTED = 6;
const ACCOUNT_TOKENS = 20;

const unsigned = (amount: string) => amount.replace('-', '');
const verbFor = (quantity: string) => (quantity.startsWith('-') ? 'are short' : 'hold');

/** The largest few by size, and how many there are when that is not all. */
function largest<Item>(
  { now }: Scope,
  items: readonly Item[],
  sizeOf: (item: Item) => string,
  noteOf: (item: Item) => Note,
): Note[] {
  const size = (item: Item) => Math.abs(Number(sizeOf(item)));
  const notes = items
    .toSorted((a, b) => size(b) - size(a))
    .slice(0, LISTED)
    .map(noteOf);
  if (items.length <= LISTED) return notes;
  const write = noteWriter(now);
  const count = write.count('Open positions', items.length, 'open position');
  return [write.done(`You have ${count} there, of which these are the largest:`), ...notes];
}

function paperNotes(scope: Scope, account: OwnAccount | null): Note[] {
  if (!account)
    return [plainNote('A paper account could not be read, so its positions are unknown.')];
  const { source, readAt, stale, currency, equity, cash } = account;
  const writer = () => noteWriter(readAt, { source, stale });
  const { securities } = scope;
  const positions = account.positions.filter(
    ({ symbol }) => securities.length === 0 || securities.includes(symbol),
  );
  const held = largest(
    scope,
    positions,
    ({ value }) => value,
    ({ symbol, quantity, cost, value }) => {
      const write = writer();
      return write.done(
        `On paper you ${verbFor(quantity)} ${write.shares(`Shares of ${symbol} held`, unsigned(quantity))} of ${symbol}, which cost you ${write.money(`Cost of ${symbol}`, { amount: cost, currency })} and are worth ${write.money(`Worth of ${symbol}`, { amount: value, currency })}.`,
      );
    },
  );
  if (securities.length > 0) return held;
  const write = writer();
  const balances = `${source}: you have equity of ${write.money('Account equity', { amount: equity, currency })} and cash of ${write.money('Account cash', { amount: cash, currency })}`;
  return [write.done(`${balances}${held.length === 0 ? ', and no position' : ''}.`), ...held];
}

function holdingNote({ now }: Scope, holding: Holding): Note {
  const { roundTripId, account, quantity, cost, mark } = holding;
  const [write, name] = [noteWriter(now), securityOf(holding)];
  const opened = write.money(`${name} opened for`, { ...cost, amount: unsigned(cost.amount) });
  const standing = mark
    ? `Your open result on ${mark.date} was ${write.money(`Open result in ${name}`, mark.pnl)}.`
    : 'I have no price for it.';
  return write.done(
    `In ${quotedWithin(account, ACCOUNT_TOKENS)} you ${verbFor(quantity)} ${write.shares(`Shares of ${name} held`, unsigned(quantity))} of ${name}, opened for ${opened}. ${standing}`,
    [{ id: roundTripId }],
  );
}

/** The paper accounts, then what imported and typed trades leave open. */
export function positionNotes(scope: Scope): Note[] {
  const { record, accounts, securities } = scope;
  const paper = accounts.flatMap((account) => paperNotes(scope, account));
  const holdings = holdingsOf(record).filter(
    (holding) => securities.length === 0 || securities.includes(securityOf(holding)),
  );
  const imported = largest(
    scope,
    holdings,
    ({ cost }) => cost.amount,
    (holding) => holdingNote(scope, holding),
  );
  if (securities.length > 0) {
    const none = plainNote(`You hold no ${securities.join(' or ')} now.`);
    return paper.length + imported.length > 0 ? [...paper, ...imported] : [none];
  }
  const heading = `Your imported and typed trades leave ${imported.length > 0 ? 'this open:' : 'nothing open.'}`;
  return [...paper, plainNote(heading), ...imported];
}
