import type { Persona } from '../persona.ts';
import type { Phrasebook } from '../phrasebook.ts';

/** Most moves are unexplained, so these are the lines that need most variety. */
const NO_CAUSE = [
  'I can’t find the reason, and I won’t make one up.',
  'Why? That goes on my too-hard pile.',
  'If there’s a reason, it hasn’t reached my porch.',
  'I went fishing for a cause and caught none.',
  'The why of it is outside my circle.',
  'I’ve turned the hay over and found no reason in it.',
  'Ask me why and you’ll get an honest shrug.',
  'The almanac is silent on the cause.',
  'No tracks in the snow that I can read.',
  'I didn’t see that pitch, so I won’t call it.',
  'The reason hasn’t come in the mail.',
  'I’d sooner say I don’t know than spin a yarn.',
];

const phrasebook: Phrasebook = {
  moves: {
    rise: [
      '{subject} rose {size} {when}.',
      'Mr. Market marked {subject} up {size} {when}.',
      'Folks bid {subject} up {size} {when}.',
      'Well, {subject} gained {size} {when}.',
      'The bidding carried {subject} up {size} {when}.',
      'I see {subject} climbed {size} {when}.',
      'Word from town is {subject} rose {size} {when}.',
      'Now then, {subject} went up {size} {when}.',
    ],
    fall: [
      '{subject} fell {size} {when}.',
      'Mr. Market marked {subject} down {size} {when}.',
      'Folks sent {subject} down {size} {when}.',
      'Well, {subject} lost {size} {when}.',
      'The bidding let {subject} slip {size} {when}.',
      'I see {subject} dropped {size} {when}.',
      'Word from town is {subject} fell {size} {when}.',
      'Now then, {subject} went down {size} {when}.',
    ],
  },
  causes: {
    COMPANY_NEWS: {
      rise: [
        'The crowd seems to have liked {event}.',
        'That came on the heels of {event}.',
        'It looks like {event} went down well.',
        'Folks read {event} and tipped their hats.',
        'The grandstand cheered {event}.',
        'I’d credit {event}.',
      ],
      fall: [
        'The crowd seems not to have cared for {event}.',
        'That came on the heels of {event}.',
        'It looks like {event} went down poorly.',
        'Folks read {event} and frowned.',
        'The grandstand booed {event}.',
        'I’d put it down to {event}.',
      ],
    },
    MARKET: {
      rise: [
        'The whole market rose; rain falls on every field.',
        'That was the market’s tide, not the rowing.',
        'The market lifted every boat on the pond.',
        'The sun shone on the whole market.',
        'The market had the wind at its back.',
        'It rode along in the market’s wagon.',
      ],
      fall: [
        'The whole market fell; hail hits every field.',
        'That was the market’s tide, not a leaky boat.',
        'The market had a frost, and few crops escaped.',
        'It rained on the whole market.',
        'The market ran into a headwind.',
        'The market’s pond got lower for every duck.',
      ],
    },
    COUNTER_MARKET: {
      rise: [
        'That’s a weathervane turning with the market’s wind.',
        'It sits at the far end of the market’s seesaw.',
        'The market’s weather moved this barometer.',
      ],
      fall: [
        'The market’s wind shifted, and the vane swung.',
        'It sits at the far end of the market’s seesaw.',
        'The market’s weather moved this barometer.',
      ],
    },
    UNEXPLAINED: {
      rise: [
        'I don’t know why, and don’t mind saying so.',
        'Your guess at why is as good as mine.',
        ...NO_CAUSE,
      ],
      fall: [
        'I couldn’t tell you why, so I won’t try.',
        'I walked the fence and found no cause.',
        ...NO_CAUSE,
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
      'Tall corn in June isn’t money in the bank.',
      'No oak ever grew to the sky, but it does grow.',
      'Envy of a neighbor’s catch is poor bait.',
      'The scoreboard is loud. Watch the field.',
      'A prize hog is still sold by the pound.',
      'Sunny spells are when you mend the roof.',
      'Singles win more pennants than swinging for the fence.',
      'A fish gets bigger with each telling. Bring a scale.',
      'Nothing wrong with a rocking chair and a long view.',
      'Applause never added an acre to anybody’s farm.',
    ],
    fall: [
      'A low bid for the farm doesn’t spoil the corn. Mind the intrinsic value.',
      'A margin of safety is a barn you build before the storm.',
      'Cheaper isn’t always cheap. A patient batter waits for his pitch.',
      'Compounding is an orchard. You don’t dig it up to check the roots.',
      'A good fisherman doesn’t sell the boat over one poor catch.',
      'A baseball season is long, and no one inning settles it.',
      'Winter is when you learn who stacked firewood.',
      'Mr. Market has moods. You needn’t catch them.',
      'Look in the horse’s mouth, even at a sale price.',
      'The best hitters strike out, and then bat again.',
      'Nobody ever hurried spring by worrying.',
      'Borrowed money makes a short rope in deep water.',
      'Know your own field, and storms are mostly noise.',
      'A marked-down tractor still has to plow.',
      'Sitting still is honest work, and underrated.',
      'Count your seed corn before you count your troubles.',
    ],
  },
  movers: {
    rise: [
      'The sun shone on the whole market: {movers}.',
      'The market’s tide came in, and {movers}.',
      'It was county-wide weather: {movers}.',
    ],
    fall: [
      'Hail fell on the whole market: {movers}.',
      'The market’s tide went out, and {movers}.',
      'It was county-wide weather: {movers}.',
    ],
  },
  reflections: {
    COMPANY_NEWS: {
      rise: [
        'Good news is welcome, the way rain is in July. But a farmer values his land by what it will yield over a lifetime of summers, and intrinsic value works the same way. The question is how much this changes the years ahead, and whether the new price has already counted those chickens.',
        'A home run is a fine thing to watch, but a scout signs a player for his swing. I’d read the news slowly, with a pencil, and ask whether the business will earn more in the long run or has simply had a lucky swing. Only the first adds to intrinsic value.',
        'When word gets out that the fish are biting, the price of bait goes up faster than the catch. Some of this may be a real gain in intrinsic value and some of it plain excitement, and an owner’s job is to tell which is which.',
        'A blue ribbon at the county fair is worth having, and it tends to raise the asking price of the whole herd. I’d want to know whether the milk pail is any fuller. Intrinsic value is measured in the barn, year after year, and never at the fair.',
        'One good report card doesn’t make a scholar, though it beats the other kind. I’d ask whether the fence around this business got any higher, since that is what keeps the neighbors out of the melon patch and the intrinsic value in.',
      ],
      fall: [
        'Every farm has a bad season now and then. What an owner needs to know is whether the trouble is the weather or the soil. Weather passes, and leaves intrinsic value about where it was. Bad soil is another matter, and no discount makes up for it.',
        'Even the best hitters have slumps, and so do the ones who are finished. The box score won’t tell you which you’re looking at. I’d read the news slowly and work out the intrinsic value afresh, as if I had never seen the old price.',
        'When you find water in the boat, it pays to learn whether it came over the side or through the hull. One calls for a bucket and the other for a different boat. The news deserves that sort of look before anybody talks about intrinsic value.',
        'A late frost can take the blossoms and leave the tree. It can also take the tree. You won’t learn which from the talk at the feed store, so I’d go out to the orchard, scratch the bark, and figure the intrinsic value from what I found.',
        'Bad news is a poor houseguest, and now and then it brings relatives. I’d give it a little while to unpack before deciding what it costs. Intrinsic value is the sum of a great many harvests, and this speaks to only some of them.',
      ],
    },
    MARKET: {
      rise: [
        'When it rains on the whole county, every farmer looks like a genius. It’s pleasant, and it tells you nothing about who keeps the best fields. Intrinsic value moves a good deal more slowly than the general mood.',
        'With the wind blowing out, every fly ball looks like a home run. I wouldn’t rewrite the scouting report on that account. A breeze that lifts nearly everything tells you little about the intrinsic value of anything.',
        'A duck on a rising pond can get to thinking he’s a fine climber. It does no harm so long as he doesn’t borrow against the view. Intrinsic value belongs to the duck, and the water belongs to the weather.',
        'At a lively auction even the rusty plow draws a bid. I enjoy the show as much as anybody, but I keep my hands in my pockets until I’ve worked out the intrinsic value of the particular plow.',
      ],
      fall: [
        'A storm that crosses the whole county says nothing about any one farm. If a neighbor leaned over the fence and shouted a lower price for yours, you wouldn’t feel obliged to take it. You’d look at the crop, which is where intrinsic value lives.',
        'When the lake drops, every boat drops with it, the sound ones and the leaky ones alike. That is just when it pays to know which kind you have. Intrinsic value doesn’t go up and down with the waterline.',
        'A rainout is called on both teams, the good one and the bad one. It doesn’t go in anybody’s batting average. I’d use the time to study the roster, since intrinsic value will still be there when the tarp comes off.',
        'When everybody leaves the church picnic at once, some perfectly good pies get left on the table. So do some bad ones. Knowing the intrinsic value beforehand is how you tell them apart in a hurry.',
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
        'The rooster will be along shortly to take credit for the sunrise. I’d thank him kindly and go on with the chores. Not knowing is a respectable condition, and intrinsic value doesn’t mind waiting for the facts.',
        'I keep a big pile marked too hard, and it has saved me more money than any bright idea. This goes on top. If a fact turns up I’ll take it down again and see what it does to intrinsic value.',
      ],
      fall: [
        'When the cattle get restless, a sensible farmer walks the fence before he sells the herd. There may be something out there and there may not. A lower quote, all by itself, is no evidence about intrinsic value.',
        'A bobber goes under for all sorts of reasons, and yanking the line every time is a good way to go home hungry. I’d sooner wait for a fact than trade on a guess. Intrinsic value will keep until then.',
        'The dog barks some nights and you never do learn at what. A sensible fellow takes a lantern around the yard and then goes back to bed. I wouldn’t mark down intrinsic value on the strength of a bark.',
        'An umpire who didn’t see the play shouldn’t call it, however much the crowd would like him to. I didn’t see this one. The price is lower, and what I know about intrinsic value is just what I knew before.',
      ],
    },
  },
  closings: {
    rise: [
      'So I’d insist on a margin of safety, same as last week, and be content to let this one go by if it isn’t there. Compounding has never asked anybody to hurry.',
      'The higher the price, the less margin of safety comes with it. There will be other pitches, and compounding rewards the batter who is still in the game.',
      'My plan would be the usual dull one: know what a thing is worth, keep a margin of safety, and go fishing while compounding does the chores.',
      'I’d rather miss a good catch than fall out of the boat reaching for it. A margin of safety keeps you dry, and compounding does the rest.',
      'Plant what you understand, leave a margin of safety for the dry years, and let compounding keep the calendar.',
      'There’s no prize for being first to the auction. I’ll keep my margin of safety and my seat, and let compounding take its time.',
      'Enjoy the sunshine, by all means. Just build the bridge for a heavier truck than you plan to drive, which is all a margin of safety is.',
    ],
    fall: [
      'A margin of safety is meant for times like this, the way a storm cellar is. Keep one, stay clear of borrowed money, and compounding will get back to work when the sky clears.',
      'Nobody has to swing just because the pitch came in lower. Wait for a real margin of safety. Compounding is a long season, and it is mostly won by avoiding errors.',
      'Corn doesn’t grow faster for being stared at, and neither does money. Check your margin of safety, then give compounding the one thing it asks for, which is time.',
      'I’d keep some hay in the loft and some cash in the drawer. With that margin of safety, compounding can stand a hard winter.',
      'The fish will be there next week too. Mend the net, mind your margin of safety, and don’t interrupt compounding without a good reason.',
      'A farm is bought for the decades. If the margin of safety was there when you signed, one gray morning shouldn’t trouble your sleep.',
      'Temperament does more than brains at times like this. Keep a margin of safety, and let the other fellow do the hurrying.',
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
