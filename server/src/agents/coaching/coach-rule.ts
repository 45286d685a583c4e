import { FIRM_FROM } from '../../domain/coaching/earlier-coaching.ts';
import type { HabitKind } from '../../domain/coaching/finding.ts';
import type { TraderView } from '../../domain/figures/trader-facts.ts';
import type { Memory } from '../../domain/memories/memory.ts';
import type { MoveCause } from '../../domain/moves/move.ts';
import { spanPhrase } from '../../domain/moves/summary.ts';
import { formatNumber, formatPercent } from '../../domain/text/formats.ts';
import type { ExplainedMove } from '../drafts/move-lines.ts';
import { stakeSentence } from './record-wording.ts';

export interface CoachInput extends ExplainedMove, TraderView {
  /** Earlier coaching, which only a model can make use of. */
  recalled: readonly Memory[];
}

export interface CoachOutput {
  riskAssessment: string;
  advice: string;
  /** What to do about the habits. It is used only where code found one, after code's own figures. */
  warning: string;
}

/** From here up, volume is worth a mention; the detector draws the same line. */
const HEAVY_VOLUME_RATIO = 2;

const RISKS: Record<MoveCause, string> = {
  COMPANY_NEWS:
    'The likely cause is news that everyone can read, so the price already reflects much of it, and swings tend to stay wide for days.',
  MARKET:
    'The market accounts for the move, so it says little about this one holding, and whatever else you own has probably moved too.',
  UNEXPLAINED:
    'No cause was found, so a trade now would be made against people who may know something that you do not.',
};

const ADVICE: Record<MoveCause, { rise: string; fall: string }> = {
  COMPANY_NEWS: {
    rise: 'Read the news itself, and ask whether you would buy at this price had you not seen the jump. If so, start smaller than usual and set your exit first.',
    fall: 'If you hold it, check whether the news breaks your reason for owning it, and decide on that and not on your cost. If you do not, a lower price alone does not make it cheap.',
  },
  MARKET: {
    rise: 'Look at your whole exposure before adding to any part of it. The strongest days often come in the roughest markets, so one of them is no all-clear.',
    fall: 'Judge your whole exposure, and not this one price. If the fall is more than you can sit through, cut size by a plan made away from the screen.',
  },
  UNEXPLAINED: {
    rise: 'Wait for a reason before you pay the higher price. Missing a move costs nothing, and chasing one that you cannot explain leaves you no way to tell when you are wrong.',
    fall: 'Look for filings or announcements before you act. Keep to any stop that you had already set, and do not average down on a fall that you cannot explain.',
  },
};

const REMEDIES: Record<HabitKind, { usual: string; firm: string }> = {
  FOMO_BUY: {
    usual: 'A rise like this invites another: wait a full day before you buy.',
    firm: 'Stop here: do not buy this rise, and write down your price before you look again.',
  },
  PANIC_SELL: {
    usual: 'A fall like this invites another: sell only at a level that you had chosen beforehand.',
    firm: 'Stop here: make no sale into this fall unless your written exit has been reached.',
  },
  REVENGE_TRADE: {
    usual: 'Do not try to win your last loss back here: make no new trade until tomorrow.',
    firm: 'Stop trading for today, and set a cool-off on your Habits page so that the rule keeps itself.',
  },
  DISPOSITION: {
    usual: 'This position could become another: choose now the level at which you will close it.',
    firm: 'Stop waiting for it to come back: set your exit today, and keep to it.',
  },
};

export function coachByRule(input: CoachInput): CoachOutput {
  const { move, attribution, habits, stakes, warningsThisWeek } = input;
  const { change, gapSince, unfinished, volumeRatio } = move.statistics;
  const heavy = volumeRatio !== null && volumeRatio >= HEAVY_VOLUME_RATIO;
  const volume = heavy
    ? `, ${gapSince === null ? 'on' : 'ending on'} ${formatNumber(volumeRatio, 1)} times its usual volume`
    : '';
  const span = gapSince === null ? 'in one day' : spanPhrase(move.statistics);
  const size = `${change < 0 ? 'fell' : 'rose'} ${formatPercent(Math.abs(change))} ${span}`;
  const risks = [
    `${move.instrument.symbol} ${size}${volume}.`,
    RISKS[attribution.cause],
    ...stakes.map((stake) => stakeSentence(stake, move)),
    unfinished && 'The session is still open, so the move can still grow or reverse.',
  ];
  return {
    riskAssessment: risks.filter((sentence) => sentence !== false).join(' '),
    advice: `${ADVICE[attribution.cause][change < 0 ? 'fall' : 'rise']} ${personalNote(input)}`,
    warning: habits
      .map(({ kind }) => REMEDIES[kind][warningsThisWeek >= FIRM_FROM ? 'firm' : 'usual'])
      .join(' '),
  };
}

function personalNote({ behavior, move }: CoachInput): string {
  const { panicSellThreshold, tradeCount, winRate } = behavior;
  if (tradeCount === 0) return 'This is general advice: you had no trades on record by that day.';
  if (winRate === null)
    return 'This is general advice: too few of your trades have closed to say more.';
  if (move.statistics.change < 0 && panicSellThreshold !== null) {
    return `Your panic sells have typically come at a loss of ${formatPercent(panicSellThreshold, 1)}, so decide now what you will do at that point.`;
  }
  return `Your win rate is ${formatPercent(winRate, 1)}: size any new trade so that you can afford to be wrong.`;
}
