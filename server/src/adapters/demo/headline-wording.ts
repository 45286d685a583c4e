import type { Company } from './company.ts';
import type { Choices } from './draws.ts';
import type { NewsKind } from './events.ts';

/** `{name}` and `{product}` stand for the company's. */
export function worded(template: string, { shortName, product }: Company): string {
  return template.replaceAll('{name}', shortName).replaceAll('{product}', product);
}

export interface Story {
  titles: Choices<string>;
  /** The first paragraph of the full text. */
  lead: string;
}

export const PUBLISHERS: Choices<string> = [
  'Demo Newswire',
  'The Simulated Ledger',
  'Fable Street Daily',
  'Make-Believe Markets',
];

export const IN_LINE_RESULTS: Story = {
  titles: [
    '{name} reports quarterly results in line with estimates',
    '{name} posts quarterly earnings as expected, keeps its outlook',
  ],
  lead: '{name} reported a quarter much as analysts had expected, and left its outlook unchanged.',
};

export const COMPANY_STORIES: Record<'EARNINGS' | NewsKind, { good: Story; bad: Story }> = {
  EARNINGS: {
    good: {
      titles: [
        '{name} beats quarterly earnings estimates on strong demand for {product}',
        '{name} quarterly profit tops estimates, and it raises its outlook',
        '{name} reports stronger quarterly revenue than expected, lifts forecast',
      ],
      lead: '{name} reported a better quarter than analysts had expected, as demand for {product} ran ahead of its own plans.',
    },
    bad: {
      titles: [
        '{name} misses quarterly earnings estimates on weak demand for {product}',
        '{name} quarterly profit misses estimates, and it cuts its outlook',
        '{name} reports weaker quarterly revenue than expected, lowers forecast',
      ],
      lead: '{name} reported a worse quarter than analysts had expected, as customers put off spending on {product}.',
    },
  },
  GUIDANCE: {
    good: {
      titles: [
        '{name} raises full-year guidance on strong demand for {product}',
        '{name} lifts its profit forecast as orders surge',
      ],
      lead: '{name} raised its forecast for the year in an unscheduled update, saying that demand for {product} had outrun its plans.',
    },
    bad: {
      titles: [
        '{name} cuts full-year guidance on weak demand for {product}',
        '{name} warns on profit and lowers its forecast as orders slump',
      ],
      lead: '{name} cut its forecast for the year in an unscheduled update, blaming higher costs and slower demand for {product}.',
    },
  },
  DEAL: {
    good: {
      titles: [
        '{name} wins record multi-year contract for {product}',
        '{name} agrees to acquire a rival in a deal that boosts profit',
      ],
      lead: '{name} announced the largest agreement in its history, which it expects to add to profit from next year.',
    },
    bad: {
      titles: [
        '{name} loses its largest contract for {product}',
        '{name} merger deal collapses after talks fail',
      ],
      lead: '{name} said that an agreement on which its plans had rested will not go ahead, and that it is reviewing its spending.',
    },
  },
  LEADERSHIP: {
    good: {
      titles: [
        '{name} names new CEO, winning praise for a strong growth record',
        '{name} appoints new chief executive to boost growth',
      ],
      lead: '{name} named a new chief executive, who is credited with reviving another business in {product}.',
    },
    bad: {
      titles: [
        '{name} CEO resigns abruptly amid accounting probe',
        '{name} chief executive steps down as concerns over weak controls grow',
      ],
      lead: '{name} said that its chief executive has left with immediate effect while the board reviews its accounts.',
    },
  },
};

export const REACTIONS: Record<'good' | 'bad', Choices<string>> = {
  good: ['{name} shares jump after {subject}', '{name} stock surges on {subject}'],
  bad: ['{name} shares tumble after {subject}', '{name} stock sinks on {subject}'],
};

export const REACTION_SUBJECTS: Record<'EARNINGS' | NewsKind, string> = {
  EARNINGS: 'quarterly results',
  GUIDANCE: 'new guidance',
  DEAL: 'deal news',
  LEADERSHIP: 'CEO change',
};

export const SHOCK_TITLES: Record<'good' | 'bad', Choices<string>> = {
  good: [
    'Central bank makes a surprise rate cut',
    'Trade truce ends months of tariff threats',
    'Inflation cools far faster than forecast',
  ],
  bad: [
    'Central bank makes a surprise rate rise',
    'Sweeping new tariffs stoke recession fears',
    'Funding markets seize up as a large lender fails',
  ],
};

export const PREVIEW_TITLES: Choices<string> = [
  'What to expect when {name} reports this week',
  '{name} earnings preview: three things to watch',
];

/** About the company, and reporting nothing. */
export const ROUTINE_TITLES: Choices<string> = [
  'Is {name} a stock to hold for the next decade?',
  '{name} to present at an industry conference next month',
  'Five stocks to watch this week, including {name}',
  'Inside {name}: a day with the people behind its {product}',
  'Where will {name} be in five years?',
  '{name} publishes its yearly sustainability review',
  'How does {name} compare with its peers?',
  'A short history of {name}',
  '{name} opens a visitor centre at its headquarters',
  'Should you own {name} or an index fund?',
];

/** Filed under the company though not about it, as happens in real feeds. */
export const OFF_TOPIC_TITLES: Choices<string> = [
  'Seven habits of patient investors',
  'City council debates a new ring road',
  'What the bond market is watching this month',
  'How much cash should a household keep?',
  'Mild weather is forecast for the weekend',
  'A beginner’s guide to reading a balance sheet',
];
