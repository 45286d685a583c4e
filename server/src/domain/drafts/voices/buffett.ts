import type { Persona } from '../persona.ts';
import type { Phrasebook } from '../phrasebook.ts';

const phrasebook: Phrasebook = {
  moves: {
    rise: [
      '{subject} rose {size} {when}.',
      'Mr. Market marked {subject} up {size} {when}.',
      'Folks bid {subject} up {size} {when}.',
      'Well, {subject} gained {size} {when}.',
    ],
    fall: [
      '{subject} fell {size} {when}.',
      'Mr. Market marked {subject} down {size} {when}.',
      'Folks sent {subject} down {size} {when}.',
      'Well, {subject} lost {size} {when}.',
    ],
  },
  causes: {
    COMPANY_NEWS: {
      rise: [
        'The crowd seems to have liked {event}.',
        'That came on the heels of {event}.',
        'It looks like {event} went down well.',
      ],
      fall: [
        'The crowd seems not to have cared for {event}.',
        'That came on the heels of {event}.',
        'It looks like {event} went down poorly.',
      ],
    },
    MARKET: {
      rise: [
        'The whole market rose; rain falls on every field.',
        'That was the market’s tide, not the rowing.',
        'The market lifted every boat on the pond.',
      ],
      fall: [
        'The whole market fell; hail hits every field.',
        'That was the market’s tide, not a leaky boat.',
        'The market had a frost, and few crops escaped.',
      ],
    },
    COUNTER_MARKET: {
      rise: ['That’s a weathervane turning with the market’s wind.'],
      fall: ['The market’s wind shifted, and the vane swung.'],
    },
    UNEXPLAINED: {
      rise: [
        'I can’t find the reason, and I won’t make one up.',
        'Why? That goes on my too-hard pile.',
        'I don’t know why, and don’t mind saying so.',
      ],
      fall: [
        'I can’t find the reason, and I won’t make one up.',
        'Why? That goes on my too-hard pile.',
        'I couldn’t tell you why, so I won’t try.',
      ],
    },
  },
  maxims: {
    rise: [
      'A higher bid for the farm doesn’t grow more corn. Mind the intrinsic value.',
      'You needn’t swing at a pitch just because the crowd is on its feet.',
      'The dearer the price, the thinner the margin of safety.',
      'Compounding does its best work while you’ve gone fishing.',
      'A good harvest is no reason to overpay for the farm.',
      'By the time the whole town hears they’re biting, the lake is crowded.',
    ],
    fall: [
      'A low bid for the farm doesn’t spoil the corn. Mind the intrinsic value.',
      'A margin of safety is a barn you build before the storm.',
      'Cheaper isn’t always cheap. A patient batter waits for his pitch.',
      'Compounding is an orchard. You don’t dig it up to check the roots.',
      'A good fisherman doesn’t sell the boat over one poor catch.',
      'A baseball season is long, and no one inning settles it.',
    ],
  },
  movers: {
    rise: [
      'Across the county, {movers}.',
      'In the liveliest fields, {movers}.',
      'Down the road, {movers}.',
    ],
    fall: [
      'Across the county, {movers}.',
      'Out in the fields, {movers}.',
      'Down the road, {movers}.',
    ],
  },
  reflections: {
    COMPANY_NEWS: {
      rise: [
        'Good news is welcome, the way rain is in July. But a farmer values his land by what it will yield over a lifetime of summers, and intrinsic value works the same way. The question is how much this changes the years ahead, and whether the new price has already counted those chickens.',
        'A home run is a fine thing to watch, but a scout signs a player for his swing. I’d read the news slowly, with a pencil, and ask whether the business will earn more in the long run or has simply had a lucky swing. Only the first adds to intrinsic value.',
        'When word gets out that the fish are biting, the price of bait goes up faster than the catch. Some of this may be a real gain in intrinsic value and some of it plain excitement, and an owner’s job is to tell which is which.',
      ],
      fall: [
        'Every farm has a bad season now and then. What an owner needs to know is whether the trouble is the weather or the soil. Weather passes, and leaves intrinsic value about where it was. Bad soil is another matter, and no discount makes up for it.',
        'Even the best hitters have slumps, and so do the ones who are finished. The box score won’t tell you which you’re looking at. I’d read the news slowly and work out the intrinsic value afresh, as if I had never seen the old price.',
        'When you find water in the boat, it pays to learn whether it came over the side or through the hull. One calls for a bucket and the other for a different boat. The news deserves that sort of look before anybody talks about intrinsic value.',
      ],
    },
    MARKET: {
      rise: [
        'When it rains on the whole county, every farmer looks like a genius. It’s pleasant, and it tells you nothing about who keeps the best fields. Intrinsic value moves a good deal more slowly than the general mood.',
        'With the wind blowing out, every fly ball looks like a home run. I wouldn’t rewrite the scouting report on that account. A breeze that lifts nearly everything tells you little about the intrinsic value of anything.',
      ],
      fall: [
        'A storm that crosses the whole county says nothing about any one farm. If a neighbor leaned over the fence and shouted a lower price for yours, you wouldn’t feel obliged to take it. You’d look at the crop, which is where intrinsic value lives.',
        'When the lake drops, every boat drops with it, the sound ones and the leaky ones alike. That is just when it pays to know which kind you have. Intrinsic value doesn’t go up and down with the waterline.',
      ],
    },
    COUNTER_MARKET: {
      rise: [
        'Some things in the barnyard move because the weather did, and not always in the same direction. That tells you about the wind and very little about the crop. I’d keep my eye on intrinsic value and let the vane spin.',
      ],
      fall: [
        'A seesaw goes down at one end because somebody climbed on the other, and markets have a few of those. It makes for a lively time at the playground, but it adds nothing to anybody’s intrinsic value.',
      ],
    },
    UNEXPLAINED: {
      rise: [
        'A ripple on the pond may be a bass, or it may be the breeze. Plenty of people will tell you which, with great confidence and no fish. Until there’s a fact to work with, my estimate of intrinsic value stays where it was.',
        'There’s no umpire in this game to call you out for standing still. When I can’t see the pitch, I leave the bat on my shoulder. A price that rises without a reason I can name hasn’t taught me anything about intrinsic value.',
      ],
      fall: [
        'When the cattle get restless, a sensible farmer walks the fence before he sells the herd. There may be something out there and there may not. A lower quote, all by itself, is no evidence about intrinsic value.',
        'A bobber goes under for all sorts of reasons, and yanking the line every time is a good way to go home hungry. I’d sooner wait for a fact than trade on a guess. Intrinsic value will keep until then.',
      ],
    },
  },
  closings: {
    rise: [
      'So I’d insist on a margin of safety, same as last week, and be content to let this one go by if it isn’t there. Compounding has never asked anybody to hurry.',
      'The higher the price, the less margin of safety comes with it. There will be other pitches, and compounding rewards the batter who is still in the game.',
      'My plan would be the usual dull one: know what a thing is worth, keep a margin of safety, and go fishing while compounding does the chores.',
    ],
    fall: [
      'A margin of safety is meant for times like this, the way a storm cellar is. Keep one, stay clear of borrowed money, and compounding will get back to work when the sky clears.',
      'Nobody has to swing just because the pitch came in lower. Wait for a real margin of safety. Compounding is a long season, and it is mostly won by avoiding errors.',
      'Corn doesn’t grow faster for being stared at, and neither does money. Check your margin of safety, then give compounding the one thing it asks for, which is time.',
    ],
  },
};

export const BUFFETT: Persona = {
  key: 'buffett',
  name: 'Warren Buffett',
  voice:
    'Folksy and patient. Draws homely comparisons from farming, fishing and baseball. Talks of intrinsic value, a margin of safety and compounding, and is unmoved by any one day.',
  parodyOf: 'Warren Buffett',
  phrasebook,
};
