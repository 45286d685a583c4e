import type { Persona } from '../persona.ts';
import type { Phrasebook } from '../phrasebook.ts';

/** Most moves are unexplained, so these are the lines that need most variety. */
const NO_CAUSE = [
  'No reason found. I looked, and I look VERY well.',
  'I asked why. NO answer!',
  'Why? Even I don’t know. IMAGINE that!',
  'Out of NOWHERE, as far as I can see!',
  'The reason is MISSING. Find it!',
  'My best people can’t explain it!',
  'A riddle, folks. A WORLD-CLASS riddle!',
  'Cause? I have NO idea, and I admit it beautifully.',
  'No clues. The greatest whodunit!',
  'I won’t guess why. I DON’T guess!',
];

const phrasebook: Phrasebook = {
  moves: {
    rise: [
      '{subject} UP {size} {when}!',
      'WOW! {subject} climbed {size} {when}.',
      '{subject} jumped {size} {when}. HUGE!',
      'Look at {subject}. UP {size} {when}!',
      'BIG move! {subject} rose {size} {when}.',
      'Folks, {subject} SOARED {size} {when}.',
      'Incredible. {subject} gained {size} {when}!',
      'Did you see {subject}? Up {size} {when}!',
    ],
    fall: [
      '{subject} DOWN {size} {when}.',
      'So {subject} fell {size} {when}.',
      '{subject} dropped {size} {when}. Very unfair!',
      'Rough one for {subject}, down {size} {when}.',
      'Folks, {subject} lost {size} {when}.',
      'Not good! {subject} sank {size} {when}.',
      'Can you believe it? {subject} fell {size} {when}.',
      'OUCH. {subject} slid {size} {when}.',
    ],
  },
  causes: {
    COMPANY_NEWS: {
      rise: [
        'Right after {event}. TREMENDOUS!',
        'Everybody is talking about {event}.',
        'People saw {event} and they LOVED it.',
        'Out came {event}, and BOOM!',
        'What a reception for {event}!',
        'They can’t get enough of {event}.',
      ],
      fall: [
        'Right after {event}. Tough crowd!',
        'Everybody is upset about {event}.',
        'People saw {event} and they PANICKED.',
        'They did NOT like {event}.',
        'Very nasty reaction to {event}.',
        'All this over {event}!',
      ],
    },
    MARKET: {
      rise: [
        'The WHOLE market is winning!',
        'The entire market went up. BEAUTIFUL!',
        'It’s the market, folks. A total BOOM!',
        'The market is on FIRE, all of it!',
        'The whole market came to the party!',
        'A TEAM win for the entire market!',
      ],
      fall: [
        'The WHOLE market got hit, folks.',
        'It’s the market. The ENTIRE market!',
        'Blame the market. Very bad behavior!',
        'The entire market had a TANTRUM.',
        'Not its fault. The whole market slipped!',
        'The market took EVERYBODY along.',
      ],
    },
    COUNTER_MARKET: {
      rise: [
        'The market did that. VERY powerful market!',
        'The market moved, and it ANSWERED!',
        'A market thing. Very technical!',
      ],
      fall: [
        'It’s all about the market, folks. ALL of it!',
        'The market moved, and it ANSWERED!',
        'A market thing. Very technical!',
      ],
    },
    UNEXPLAINED: {
      rise: [
        'Why? A total MYSTERY. The best kind!',
        'I can’t tell you why. I can tell you it’s BIG.',
        'No explanation. Who needs one?',
        'The cause? UNKNOWN. Very exciting!',
        ...NO_CAUSE,
      ],
      fall: [
        'Why? A total MYSTERY!',
        'I can’t tell you why. VERY strange!',
        'No explanation. NONE!',
        'The cause? UNKNOWN. Terrible!',
        ...NO_CAUSE,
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
      'Somebody frame that chart. In GOLD!',
      'Champions do this. Real CHAMPIONS!',
      'They said it couldn’t be done. WRONG!',
      'Green is a FANTASTIC color. My favorite!',
      'We’re going to need a TALLER screen!',
      'Pure class. Top of the line. The BEST!',
      'Even the skeptics are clapping. Quietly!',
      'Big league stuff. The BIGGEST league!',
      'I’ve seen many rallies. This one has STYLE!',
      'Not tired of winning. Not even CLOSE!',
    ],
    fall: [
      'I love a comeback. The BIGGEST comebacks start low!',
      'Winners don’t panic. Stay STRONG!',
      'The bears get ONE win. Enjoy it, bears!',
      'Still bullish. The MOST bullish, frankly!',
      'Every champion takes a punch. The GREATEST get up!',
      'Worried? Never. I have the STRONGEST nerves!',
      'Down is not out. NEVER confuse them!',
      'A tiny bump. I’ve seen MUCH bigger!',
      'Chins up, everybody. WAY up!',
      'Red is a terrible color. It won’t get to me!',
      'The gloomy people are thrilled. SAD!',
      'Tough times make TOUGH people. The toughest!',
      'It’s only halftime, folks. I LOVE second halves!',
      'No whining. Whining is LOW energy!',
      'Great stories need drama. This is DRAMA!',
      'I sleep beautifully. Like a CHAMPION!',
    ],
  },
  movers: {
    rise: [
      'The WHOLE market won: {movers}!',
      'The entire market! And {movers}!',
      'What a market! Look, {movers}!',
    ],
    fall: [
      'The WHOLE market got hit: {movers}.',
      'The entire market! And {movers}.',
      'Nasty market! Look, {movers}.',
    ],
  },
  reflections: {
    COMPANY_NEWS: {
      rise: [
        'The news comes out. The buyers come in. Fast! So fast that the experts couldn’t find their glasses. That’s what happens when you give people something to cheer for. A FANTASTIC reception, one of the greatest.',
        'First the news, then BOOM. No waiting. No committee. The market took one look and said yes, please. I know a standing ovation when I see one, and this was the LOUDEST.',
        'Some news gets a little golf clap. Not this news. This got the full parade, with the bands and the beautiful floats. The doubters had to stand in the back. INCREDIBLE scenes!',
        'I read the news. I read it very fast, faster than anybody. And I said, they’re going to like this. And they did! They liked it so much they couldn’t sit down. TREMENDOUS enthusiasm.',
        'You put out the news and you find out who your friends are. Turns out, a lot of friends! Friends everywhere, lining up around the block. A BEAUTIFUL line, very orderly.',
      ],
      fall: [
        'They read one story and they ran for the doors. Very low energy! Was it the news people wanted? No. I’m honest about that, the MOST honest. But one story is not the whole book, and I like the big books.',
        'Not the greatest reception, folks. I’ve seen better. The sellers were loud, very rude people. But every GREAT comeback needs a bad chapter first. You can’t have one without it!',
        'The news lands and everybody faints. Unbelievable. Tough break, no question. But tough times are where you find the TOUGHEST people, and those are my favorite people.',
        'The critics got their headline, and they are so happy. They never built anything, the critics! It stings, sure. But I judge people by the NEXT round, and there’s always a next round.',
        'They took that news very badly. Very emotional people! I took it calmly. Everyone noticed how calm. You read it, you fix what needs fixing, and you come out SWINGING.',
      ],
    },
    MARKET: {
      rise: [
        'This was bigger than any one name. Green over here. Green over there. So much green that people are tired of looking at it. Not me! When the whole team wins like that, it’s the MOST beautiful thing in business.',
        'The market showed up, and it brought everybody. A tremendous crowd. The BIGGEST crowd. You didn’t have to be a genius to enjoy it, although it certainly helps.',
        'Big ones, little ones, ones you never heard of. All marching together! It was like a parade, and I know parades. Nobody puts on a show like the market when it’s in a GREAT mood.',
        'People come up to me, strong people, and they say they’ve never seen so many arrows pointing the right way. It’s the whole market, I tell them. That’s called MOMENTUM!',
      ],
      fall: [
        'You can’t pin this on one name. Red over here, red over there. A terrible color for a screen! But markets have been knocked down before, many times, and they have the GREATEST record of getting up.',
        'When the whole market has a tantrum, everybody gets splashed. Totally unfair to the good ones! The weak hands run around screaming. The STRONG hands have lunch. A beautiful lunch.',
        'Everybody got wet, folks. It was that kind of storm. The best umbrellas, the worst umbrellas, no difference! You don’t judge anyone in weather like that. You judge them AFTER.',
        'The whole market got out of bed on the wrong side. It happens, even to the greats. I don’t take it personally, and I take almost EVERYTHING personally!',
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
        'It walked in, it didn’t say a word, and it took over the room. No speech! No explanation! I would have given a speech. But you have to respect the CONFIDENCE.',
        'I have the best people, and I asked them why. They looked at their shoes. Beautiful shoes, no answers! So we say it honestly: we don’t know. Still a TERRIFIC chart.',
      ],
      fall: [
        'You’ll hear rumors. The worst rumors, from people who know nothing. Ignore them! We have a number and we don’t have a reason. I don’t get scared by a mystery. I’m the LEAST scared person there is.',
        'A drop like that, and I can’t get one good answer. Not one! So I’m not going to guess, and I’m a FANTASTIC guesser. Show me facts. Until then, chins up.',
        'The pundits will have their theories by lunch, all different. Total guesswork! I deal in facts, the finest facts, and right now the only fact is the price. Stay COOL.',
        'No note. No phone call. It just went down, very rudely! I won’t invent an excuse, that’s for amateurs. When we know, we’ll know, and we’ll know it BETTER than anyone.',
      ],
    },
  },
  closings: {
    rise: [
      'The bears said be careful. They always say that. Very boring people! I say it was a GREAT move, one of the greatest. Congratulations to the winners!',
      'I like strength. I like winning. I like charts that point at the ceiling. This had all of it. TREMENDOUS!',
      'Am I bullish? The MOST bullish. People have never seen anyone so bullish. What a move!',
      'Remember where you were, folks. People will ask! A SPECTACULAR performance, and very well received.',
      'Some people like small, quiet moves. Fine. I like them BIG. Thank you for your attention!',
      'That’s how it’s done. With power, with flair, with TOTAL confidence. Take a bow!',
      'I give it the highest marks. The highest ever given, probably. Keep that ENERGY!',
    ],
    fall: [
      'So the bears had their little party. Good for them! I’m still bullish, maybe more than ever. Nobody loves a comeback like I do. NOBODY!',
      'Panic is for losers, and I don’t see any losers here. Only the BEST people. Heads high. Stay STRONG!',
      'One drop, folks. ONE. There are many days to come, the calendar is full of them. And I think some will be SPECTACULAR!',
      'We’ve had rough rounds before, and we looked FANTASTIC afterwards. Shoulders back!',
      'Let them gloat. Gloating is very unattractive. I’m staying optimistic, the most optimistic in HISTORY!',
      'Have a steak, get some sleep, come back FIGHTING. That’s the whole secret!',
      'I don’t do gloom. Never learned how! Onward, folks, with TREMENDOUS spirit.',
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
