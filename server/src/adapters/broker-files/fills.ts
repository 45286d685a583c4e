import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { ReadingChoices } from '../../domain/imports/reading.ts';
import { oneLine, storedText } from '../../domain/text/outside-text.ts';
import type { Day } from '../../domain/time/day.ts';
import { MAX_NOTE_CHARACTERS } from '../../domain/trades/checked-trade.ts';
import { shown } from '../tables/file-errors.ts';
import { accountOf } from './accounts.ts';
import {
  effectIn,
  isDealing,
  isStance,
  otherAssetIn,
  REASONS,
  type Dealing,
} from './activities.ts';
import { rateOf, type Rate } from './fees.ts';
import { isNear } from './figures.ts';
import type { Format } from './format.ts';
import type { WallTime } from './moments.ts';
import { priceOf, type Deal, type Priced } from './prices.ts';
import { misalignment } from './row-shape.ts';
import { unreadable, type Figure, type Row } from './row.ts';
import { otherSecurityReason, securityIn } from './securities.ts';

const MAX_NAME_CHARACTERS = 200;
const SHARES_PER_CONTRACT = 100;

/** A trade as its own row gives it. */
export interface Fill extends Deal, Dealing {
  line: number;
  account: string;
  name: string | null;
  note: string | null;
  price: Priced;
  fees: Figure[];
  rate: Rate | null;
  orderId: string;
  day: Day;
  time: WallTime | null;
}

/** The dealing that the row's words give; else why it is no trade; null leaves it to the quantity. */
function dealingOf(row: Row): Dealing | string | null {
  const side = row.text('SIDE');
  const kind = row.file.activityOf(row.text('KIND'));
  const activity = typeof kind === 'string' ? kind : row.file.activityOf(side);
  if (typeof activity === 'string') return REASONS[activity];
  const asset = row.text('ASSET') || row.text('KIND');
  const other = asset && otherAssetIn(asset);
  if (other) return REASONS[other];
  if (isDealing(activity) && isStance(side)) {
    const closes = effectIn(row.text('EFFECT') || row.text('KIND')) === 'CLOSES';
    if (closes) return { side: activity.side === 'BUY' ? 'SELL' : 'BUY', effect: 'CLOSES' };
  }
  if (isDealing(activity) || !row.heading('SIDE')) return activity;
  throw unreadable('action', oneLine(side), 'is not a buy or a sell.');
}

function effectOf(row: Row, side: Dealing['side']): Dealing['effect'] {
  const stance = row.text('STANCE');
  if (!isStance(stance)) return effectIn(row.text('EFFECT'));
  return /short/i.test(stance) === (side === 'SELL') ? 'OPENS' : 'CLOSES';
}

/** A count of filled shares says more than a status, since a cancelled order may be partly filled. */
function unfilledReason(row: Row): string | null {
  const status = row.text('STATUS');
  if (status === '') return null;
  const countsFills = /fill|exec/.test(row.heading('QUANTITY')?.key ?? '');
  if (countsFills && row.number('QUANTITY')) return null;
  if (/cancel|storn/i.test(status)) return 'A cancelled order.';
  const unfilled =
    /reject|expire|fail|pending|working|queued|submitted|unfilled|not |replaced|void|inactive|declined|^new$/i;
  // Elsewhere it is the position that is open.
  const waits = row.file.marksFills && /^open$/i.test(status);
  if (waits || unfilled.test(status)) return `An order that was not filled: ${shown(status)}.`;
  return /partial/i.test(status)
    ? 'A partly filled order that does not give the shares filled.'
    : null;
}

function securityOf(row: Row) {
  const symbol = row.text('SYMBOL');
  const isin = row.text('ISIN');
  const security = securityIn(symbol, isin);
  if (security.symbol !== null || security.isin !== null) return security;
  if (isin && !symbol) throw unreadable('ISIN', isin, 'is not one like US0378331005.');
  throw unreadable('symbol', symbol, 'is not one like NVDA or 7203.T.');
}

/** The row's trade, or the reason why it has none. A broken row throws `InvalidInputError`. */
export function fillOf(row: Row, format: Format, choices: ReadingChoices): Fill | string {
  const misaligned = misalignment(row);
  if (misaligned && typeof row.file.activityOf(row.text('SIDE')) !== 'string') return misaligned;
  const dealing = dealingOf(row);
  if (typeof dealing === 'string') return dealing;
  const name = oneLine(row.text('NAME').slice(0, MAX_NAME_CHARACTERS));
  const other = format.verbatim ? null : otherSecurityReason(row.text('SYMBOL'), name);
  const reason = unfilledReason(row) ?? other;
  if (reason) return reason;

  const security = securityOf(row);
  const signed = row.number('QUANTITY');
  if (!signed) throw unreadable('quantity', row.text('QUANTITY'), 'must be above 0.');
  const side = dealing?.side ?? (signed > 0 ? 'BUY' : 'SELL');
  if (side === 'BUY' && signed < 0)
    throw new InvalidInputError(`It is a buy, yet its quantity is ${signed}.`);
  const quantity = Math.abs(signed);
  const { day, time } = row.moment();
  const price = priceOf(row, { security, side, quantity }, format, choices.currency);
  if (isNear(price.multiple, SHARES_PER_CONTRACT))
    return 'An option: its amount is 100 times its quantity and price.';
  if (isNear(price.multiple, 1 / 100))
    return 'A bond, or a price in cents: its amount is a hundredth of its quantity and price.';
  const fees = row.fees();
  const note = row.text('NOTE');
  return {
    line: row.source.line,
    account: accountOf(row, format, choices.account),
    security,
    name: name || null,
    note: note
      ? storedText(note, MAX_NOTE_CHARACTERS - (note.length > MAX_NOTE_CHARACTERS ? 1 : 0))
      : null,
    side,
    effect: dealing?.effect ?? effectOf(row, side),
    quantity,
    price,
    fees,
    rate: fees.length > 0 ? rateOf(row, format, price, quantity) : null,
    orderId: row.text('ORDER_ID'),
    day,
    time,
  };
}
