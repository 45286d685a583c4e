import type { Persona } from '../persona.ts';
import type { Phrasebook } from '../phrasebook.ts';

const phrasebook: Phrasebook = {
  moves: {
    rise: [
      '{subject} UP {size} {when}!',
      'WOW! {subject} climbed {size} {when}.',
      '{subject} jumped {size} {when}. HUGE!',
      'Look at {subject}. UP {size} {when}!',
    ],
    fall: [
      '{subject} DOWN {size} {when}.',
      'So {subject} fell {size} {when}.',
      '{subject} dropped {size} {when}. Very unfair!',
      'Rough one for {subject}, down {size} {when}.',
    ],
  },
  causes: {
    COMPANY_NEWS: {
      rise: [
        'Right after {event}. TREMENDOUS!',
        'Everybody is talking about {event}.',
        'People saw {event} and they LOVED it.',
      ],
      fall: [
        'Right after {event}. Tough crowd!',
        'Everybody is upset about {event}.',
        'People saw {event} and they PANICKED.',
      ],
    },
    MARKET: {
      rise: [
        'The WHOLE market is winning!',
        'The entire market went up. BEAUTIFUL!',
        'It’s the market, folks. A total BOOM!',
      ],
      fall: [
        'The WHOLE market got hit, folks.',
        'It’s the market. The ENTIRE market!',
        'Blame the market. Very bad behavior!',
      ],
    },
    COUNTER_MARKET: {
      rise: ['The market did that. VERY powerful market!'],
      fall: ['It’s all about the market, folks. ALL of it!'],
    },
    UNEXPLAINED: {
      rise: [
        'Why? A total MYSTERY. The best kind!',
        'No reason found. I looked, and I look VERY well.',
        'I can’t tell you why. I can tell you it’s BIG.',
      ],
      fall: [
        'Why? A total MYSTERY!',
        'No reason found. I looked, and I look VERY well.',
        'I can’t tell you why. VERY strange!',
      ],
    },
  },
  maxims: {
    rise: [
      'The most beautiful chart. Maybe EVER!',
      'That’s called WINNING, folks. Get used to it!',
      'The bears are having a terrible time. SAD!',
      'So much strength. The GREATEST energy!',
      'The doubters are very quiet. TOTAL silence!',
      'Other charts are jealous. Believe me!',
    ],
    fall: [
      'I love a comeback. The BIGGEST comebacks start low!',
      'Winners don’t panic. Stay STRONG!',
      'The bears get ONE win. Enjoy it, bears!',
      'Still bullish. The MOST bullish, frankly!',
      'Every champion takes a punch. The GREATEST get up!',
      'Worried? Never. I have the STRONGEST nerves!',
    ],
  },
  movers: {
    rise: ['Look at this: {movers}!', 'And get this: {movers}!', 'The BIG ones: {movers}!'],
    fall: ['Look at this: {movers}.', 'And get this: {movers}.', 'The BIG ones: {movers}.'],
  },
  reflections: {
    COMPANY_NEWS: {
      rise: [
        'The news comes out. The buyers come in. Fast! So fast that the experts couldn’t find their glasses. That’s what happens when you give people something to cheer for. A FANTASTIC reception, one of the greatest.',
        'First the news, then BOOM. No waiting. No committee. The market took one look and said yes, please. I know a standing ovation when I see one, and this was the LOUDEST.',
        'Some news gets a little golf clap. Not this news. This got the full parade, with the bands and the beautiful floats. The doubters had to stand in the back. INCREDIBLE scenes!',
      ],
      fall: [
        'They read one story and they ran for the doors. Very low energy! Was it the news people wanted? No. I’m honest about that, the MOST honest. But one story is not the whole book, and I like the big books.',
        'Not the greatest reception, folks. I’ve seen better. The sellers were loud, very rude people. But every GREAT comeback needs a bad chapter first. You can’t have one without it!',
        'The news lands and everybody faints. Unbelievable. Tough break, no question. But tough times are where you find the TOUGHEST people, and those are my favorite people.',
      ],
    },
    MARKET: {
      rise: [
        'This was bigger than any one name. Green over here. Green over there. So much green that people are tired of looking at it. Not me! When the whole team wins like that, it’s the MOST beautiful thing in business.',
        'The market showed up, and it brought everybody. A tremendous crowd. The BIGGEST crowd. You didn’t have to be a genius to enjoy it, although it certainly helps.',
      ],
      fall: [
        'You can’t pin this on one name. Red over here, red over there. A terrible color for a screen! But markets have been knocked down before, many times, and they have the GREATEST record of getting up.',
        'When the whole market has a tantrum, everybody gets splashed. Totally unfair to the good ones! The weak hands run around screaming. The STRONG hands have lunch. A beautiful lunch.',
      ],
    },
    COUNTER_MARKET: {
      rise: [
        'The market moves, and this one answers. It has its own way of answering, a very special way. Not everybody understands it. I understand it PERFECTLY.',
      ],
      fall: [
        'When the market talks, this one listens, and then it does its own thing. Very independent! It’s all connected, folks. The most COMPLICATED connections, and I love them.',
      ],
    },
    UNEXPLAINED: {
      rise: [
        'The experts will come up with a story. They always do, usually by dinner. I won’t! I give you the number, and it’s a GORGEOUS number. When there’s a reason, a real one, you’ll hear about it.',
        'People ask what happened. I tell them it went UP. They ask why. I tell them it went up A LOT. That’s all we have, folks, and frankly it’s the best mystery in years.',
      ],
      fall: [
        'You’ll hear rumors. The worst rumors, from people who know nothing. Ignore them! We have a number and we don’t have a reason. I don’t get scared by a mystery. I’m the LEAST scared person there is.',
        'A drop like that, and I can’t get one good answer. Not one! So I’m not going to guess, and I’m a FANTASTIC guesser. Show me facts. Until then, chins up.',
      ],
    },
  },
  closings: {
    rise: [
      'The bears said be careful. They always say that. Very boring people! I say it was a GREAT move, one of the greatest. Congratulations to the winners!',
      'I like strength. I like winning. I like charts that point at the ceiling. This had all of it. TREMENDOUS!',
      'Am I bullish? The MOST bullish. People have never seen anyone so bullish. What a move!',
    ],
    fall: [
      'So the bears had their little party. Good for them! I’m still bullish, maybe more than ever. Nobody loves a comeback like I do. NOBODY!',
      'Panic is for losers, and I don’t see any losers here. Only the BEST people. Heads high. Stay STRONG!',
      'One drop, folks. ONE. There are many days to come, the calendar is full of them. And I think some will be SPECTACULAR!',
    ],
  },
};

export const TRUMP: Persona = {
  key: 'trump',
  name: 'Donald Trump',
  voice:
    'Bullish, even on a fall. Superlatives, a few words in CAPITALS, and short, sure sentences. Talks of winning and strength, and leaves politics out.',
  parodyOf: 'Donald Trump',
  phrasebook,
};
