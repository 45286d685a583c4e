import { securityOf } from '../../domain/chat/named-securities.ts';
import type { Action } from '../../domain/coaching/actions.ts';
import { largestGroups } from '../../domain/lists/groups.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { EmotionalTag, Trade } from '../../domain/trades/trade.ts';
import { noteWriter, OWN_WORDS, plainNote, type Note } from './note.ts';
import type { Scope } from './scope.ts';

const TAG_NAMES: Record<EmotionalTag, string> = {
  REVENGE_TRADE: 'revenge trade',
  PANIC_SELL: 'panic sell',
  FOMO_BUY: 'FOMO buy',
  DISCIPLINED: 'disciplined trade',
};

const LISTED = 5;
const RANKED = 3;
const RANKED_CURRENCIES = 2;

/** In full, it has the reason for its tag and its headline too. */
export function tradeNote(trade: Trade, now: Instant, inFull = false): Note {
  const { tradeDate, side, quantity, price, pnl, emotionalTag, tagReason, newsContext } = trade;
  const write = noteWriter(now);
  const [security, verb] = [securityOf(trade), side === 'BUY' ? 'bought' : 'sold'];
  const of = `${security} ${verb} on ${tradeDate}`;
  const parts = [
    `On ${tradeDate} you ${verb} ${write.shares(`Shares of ${of}`, quantity)} of ${security} at ${write.money(`Price of ${of}`, price)}`,
    pnl && `, for a result of ${write.money(`Result of ${of}`, pnl)}`,
    emotionalTag && ` (a ${TAG_NAMES[emotionalTag]})`,
    '.',
    inFull && tagReason && ` ${write.sentence(`Reason for the tag of ${of}`, tagReason)}`,
    inFull && newsContext && ` The headline then: ${write.quote('Headline', newsContext, 'News')}.`,
    trade.note && ` Your note: ${write.quote('Your note', trade.note, OWN_WORDS)}.`,
  ];
  const note = write.done(parts.filter(Boolean).join(''), [trade]);
  return { ...note, trade: { security, day: tradeDate } };
}

/** The newest first. Takes oldest first. */
export function latestNotes(trades: readonly Trade[], now: Instant, most = LISTED): Note[] {
  return trades
    .slice(-most)
    .toReversed()
    .map((trade) => tradeNote(trade, now, trades.length <= LISTED));
}

export function recentNotes({ trades, where, now }: Scope): Note[] {
  if (trades.length === 0) return [];
  const heading = `Your ${trades.length > LISTED ? 'latest ' : ''}trades${where}:`;
  return [plainNote(heading), ...latestNotes(trades, now)];
}

export function taggedNotes({ trades, where, now }: Scope, tag: EmotionalTag): Note[] {
  const tagged = trades.filter(({ emotionalTag }) => emotionalTag === tag);
  const write = noteWriter(now);
  const name = TAG_NAMES[tag];
  if (tagged.length === 0) return [plainNote(`No trade of yours${where} is tagged as a ${name}.`)];
  const count = write.count(`Trades tagged as a ${name}${where}`, tagged.length, 'trade');
  const heading = `You have ${count}${where} tagged as a ${name}. The latest:`;
  return [write.done(heading), ...latestNotes(tagged, now, RANKED)];
}

/** Amounts compare only within a currency. The commonest comes first. */
export function byCurrency<Each extends Action>(actions: readonly Each[]): [string, Each[]][] {
  const groups = largestGroups(actions, ({ trades }) => trades[0].price.currency);
  return groups.slice(0, RANKED_CURRENCIES);
}

export function extremeNotes({ exits, where, now }: Scope, end: 'best' | 'worst'): Note[] {
  const sign = end === 'best' ? 1 : -1;
  const size = ({ pnl }: Trade) => sign * Number(pnl?.amount ?? 0);
  const notes = byCurrency(exits).flatMap(([currency, own]) => {
    const ranked = own
      .flatMap(({ trades }) => trades.map((trade) => ({ trade, size: size(trade) })))
      .filter((each) => each.size > 0)
      .toSorted((a, b) => b.size - a.size)
      .slice(0, RANKED)
      .map(({ trade }) => tradeNote(trade, now));
    return ranked.length === 0
      ? []
      : [plainNote(`Your ${end} trades${where}, in ${currency}:`), ...ranked];
  });
  const none = `No trade of yours${where} has closed at a ${end === 'best' ? 'profit' : 'loss'}.`;
  return notes.length > 0 ? notes : [plainNote(none)];
}
