import type { SocialPost } from '../../domain/news/article.ts';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import { HOURS_PER_DAY, instantAt } from './calendar.ts';
import { drawsFor, type Choices } from './draws.ts';
import { worded } from './headline-wording.ts';
import type { Business } from './listings.ts';
import type { Tape } from './tape.ts';

const POSTS: Record<'bullish' | 'bearish' | 'neutral', Choices<string>> = {
  bullish: [
    'Bought more {name} today. Demand for {product} looks strong.',
    '{name} keeps winning. Bullish into the next report.',
    'Great run for {name}, and I think the rally has further to go.',
    'Best chart on my list is {name}. Strong buyers on every dip.',
    '{name} is a growth story that people still underrate.',
  ],
  bearish: [
    'Sold my {name}. Demand for {product} looks weak.',
    '{name} keeps sliding. Bearish until something changes.',
    'Another ugly week for {name}. I fear the losses are not over.',
    'Every bounce in {name} fails. Staying away.',
    'Worried about {name}: margins look set to fall.',
  ],
  neutral: [
    'Anyone here follow {name}? Still reading up on it.',
    'No position in {name}. Waiting for the next report.',
    'How big is the market for {product}, really? Asking because of {name}.',
  ],
};

const NEUTRAL_CHANCE = 0.25;
/** The crowd chases the past week: a gain of this size makes about three in four of it bullish. */
const MOOD_DAYS = 7;
const PERSUASIVE_RETURN = 0.04;

export function postsOn({ company }: Business, tape: Tape, dayNumber: number): SocialPost[] {
  const draws = drawsFor(company.symbol, 'posts', dayNumber);
  const count = Math.floor(company.postsPerDay + draws.between(0, 1));
  const closeBefore = (days: number) =>
    dayNumber < days ? company.firstPrice : tape.unsplitClose(dayNumber - days);
  const recentReturn = Math.log(closeBefore(1) / closeBefore(1 + MOOD_DAYS));
  const bullishChance = 1 / (1 + Math.exp(-recentReturn / PERSUASIVE_RETURN));
  return Array.from({ length: count }, () => {
    const side = draws.chance(bullishChance) ? 'bullish' : 'bearish';
    const mood = draws.chance(NEUTRAL_CHANCE) ? 'neutral' : side;
    return {
      text: worded(draws.pick(POSTS[mood]), company),
      url: null,
      postedAt: instantAt(dayNumber) + draws.whole(1, HOURS_PER_DAY * 60 - 1) * MINUTE_MS,
    };
  });
}
