import type { Persona } from '../persona.ts';
import type { Lines, Phrasebook } from '../phrasebook.ts';

const eitherWay = (...lines: Lines['rise']): Lines => ({ rise: lines, fall: lines });

const phrasebook: Phrasebook = {
  moves: {
    rise: [
      '{subject} rose {size} {when}.',
      '{subject} gained {size} {when}.',
      '{subject} climbed {size} {when}.',
      '{subject} was up {size} {when}.',
      'An unusual move: {subject} advanced {size} {when}.',
      'On our radar: {subject}, up {size} {when}.',
      'Worth noting: {subject} moved up {size} {when}.',
      'A sharp rise for {subject}, up {size} {when}.',
    ],
    fall: [
      '{subject} fell {size} {when}.',
      '{subject} lost {size} {when}.',
      '{subject} dropped {size} {when}.',
      '{subject} was down {size} {when}.',
      'An unusual move: {subject} declined {size} {when}.',
      'On our radar: {subject}, down {size} {when}.',
      'Worth noting: {subject} slid {size} {when}.',
      'A sharp fall for {subject}, down {size} {when}.',
    ],
  },
  causes: {
    COMPANY_NEWS: eitherWay(
      'The move followed {event}.',
      'It came after {event}.',
      'The timing points to {event}.',
      'The likeliest cause is {event}.',
      'Traders had {event} to weigh.',
      'Our evidence leads to {event}.',
    ),
    MARKET: eitherWay(
      'The wider market went the same way.',
      'The market as a whole accounts for it.',
      'It moved with the market.',
      'This was a market-wide move.',
      'It was part of a broad market swing.',
      'The market’s own move explains most of it.',
    ),
    COUNTER_MARKET: eitherWay(
      'It was reacting to the wider market.',
      'It answered a market-wide move in its own way.',
      'The move belongs to a broad market swing.',
    ),
    UNEXPLAINED: eitherWay(
      'We found no clear cause.',
      'The cause is not known to us.',
      'We have no explanation to offer yet.',
      'Our evidence does not say why.',
      'For now, the move is unexplained.',
      'We cannot say why, and will not guess.',
    ),
  },
  maxims: {
    rise: [
      'One sharp rise is not yet a trend.',
      'A higher price raises the bar for what comes next.',
      'What matters now is whether the gain holds.',
      'Late buyers pay for what is already known.',
      'A rise makes a holding a larger share of a portfolio.',
      'Price has changed; value takes longer to judge.',
      'Fast gains can reverse just as fast.',
      'A plan made earlier beats one made in a hurry.',
      'The next sessions will add context.',
      'Missing a move costs less than chasing a bad one.',
      'A longer chart puts it in proportion.',
      'Big moves often come in clusters, both ways.',
      'It is a fair moment to review position size.',
      'Past gains promise nothing about the next ones.',
      'Excitement is not evidence.',
      'Expectations tend to climb with the price.',
    ],
    fall: [
      'One sharp fall is not yet a trend.',
      'A lower price is not always a bargain.',
      'What matters now is whether the price steadies.',
      'A loss takes a larger gain to undo.',
      'Falls like this test position sizes.',
      'Price has changed; value takes longer to judge.',
      'Decisions made in alarm are seldom the best ones.',
      'A plan made earlier beats one made in a hurry.',
      'The next sessions will add context.',
      'Neither a rebound nor a further fall is assured.',
      'A longer chart puts it in proportion.',
      'Big moves often come in clusters, both ways.',
      'It is a fair moment to review risk limits.',
      'The price once paid has no bearing on what comes next.',
      'Worry is not evidence.',
      'This is what diversification is for.',
    ],
  },
  movers: eitherWay(
    'The move was market-wide: {movers}.',
    'It was a broad move, in which {movers}.',
    'Across the market, {movers}.',
  ),
  reflections: {
    COMPANY_NEWS: eitherWay(
      'News and price lined up in time, which is good evidence and short of proof. The original source is worth reading in full, since a headline leaves out the conditions.',
      'A price reacts to the gap between the news and what was expected, so the size of a move says as much about earlier expectations as about the news itself.',
      'The first reaction to company news is made quickly and on part of the information. Estimates are usually revised over the following weeks, and the price with them.',
      'The useful question is whether this changes what the business can earn over years, or only how the next few months look. The price alone cannot answer that.',
      'Company news tends to move one name more than its market. That is the kind of risk that a concentrated portfolio feels most, in either direction.',
    ),
    MARKET: eitherWay(
      'When most prices move together, any one of them says little about the business behind it. The comparison that matters is with the market, not with the previous close.',
      'Broad moves show how much of a portfolio is really one position. Holdings that look unrelated in calm weeks can behave alike when the whole market swings.',
      'Some shares habitually move more than the market and some less. A large change at such a time may be no more than that habit at work.',
      'We can measure that the move was broad. Why the market as a whole moved is a separate question, and our evidence does not settle it.',
      'Market-wide swings tend to arrive close together, with strong and weak sessions side by side. That makes them hard to time in either direction.',
    ),
    COUNTER_MARKET: eitherWay(
      'Some prices respond to the market without following it. They are best read beside the market’s own move, and not as a story of their own.',
      'Not everything travels with the market when it swings. A move like this describes conditions in general more than it describes any one business.',
    ),
    UNEXPLAINED: eitherWay(
      'An unusual move does not always come with a visible cause. We would rather report the gap than fill it with a story that merely fits the chart.',
      'What we know is the size of the move, and that it is far outside the usual range. What we do not know is why. Both halves are worth keeping in mind.',
      'Explanations are easy to find after the fact and hard to verify. Until one comes with a source, this stays an open question.',
      'Our sources are not complete, so finding no cause is different from there being none. Treat any confident account with care until it can be checked.',
      'A price is a fact and a reason is a claim. Here we have the first without the second, and we report it that way.',
    ),
  },
  closings: eitherWay(
    'This is a record of what happened, and not advice.',
    'We report the move; what to make of it depends on your own aims.',
    'None of this is a forecast.',
    'Check the figures against your own source before you act on them.',
    'How much it matters depends on your horizon.',
    'We offer this as information, with no recommendation attached.',
    'Weigh it beside everything else that you know.',
  ),
};

export const HOUSE: Persona = {
  key: 'house',
  name: 'House voice',
  voice:
    'Plain, calm and exact, like a wire report. Says what happened and what is not known. No jokes, hype or forecasts.',
  parodyOf: null,
  phrasebook,
};
