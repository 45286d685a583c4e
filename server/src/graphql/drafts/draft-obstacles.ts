import { composerUrl } from '../../domain/drafts/composer.ts';
import { LENGTH_LIMITS } from '../../domain/drafts/length.ts';
import type { Obstacle, ObstacleKind } from '../../domain/drafts/obstacles.ts';
import { labelOf } from '../../domain/drafts/post.ts';
import { LONGEST, requireWithin } from '../../domain/drafts/review.ts';
import { scoreOf } from '../../domain/drafts/score.ts';
import type { Fact } from '../../domain/facts/fact.ts';
import { findDraft } from '../../services/drafts/locked-draft.ts';
import { builder } from '../builder.ts';
import { FactType } from '../decisions/fact.ts';
import { describedEnum } from '../enums.ts';
import { addCheckedFields, FigureType } from '../figures/figure-fields.ts';
import { keyOf } from '../global-id.ts';
import { loadCheck, type CheckedDraft } from './draft-checks.ts';
import { DraftType } from './draft.ts';

const KindEnum = describedEnum<ObstacleKind>('DraftObstacleKind', 'What stops an approval.', {
  TOO_LONG: "With its label, the text is over the platform's limit.",
  UNSUPPORTED_FIGURE: 'No fact of the move supports a figure, as it is used.',
  WRONG_DIRECTION: 'The text has the price going the other way.',
  MISSING_LABEL: 'The parody or simulation label is missing. Saving the text puts it back.',
  IMPERSONATION: "The text presents itself as a real person's statement or endorsement.",
});

const ObstacleType = builder.objectRef<Obstacle & { symbol: string }>('DraftObstacle').implement({
  description: 'One reason why a text cannot be approved.',
  fields: (t) => ({
    kind: t.expose('kind', { type: KindEnum, description: 'What is wrong.' }),
    message: t.exposeString('message', { description: 'The same, in words for the manager.' }),
    start: t.exposeInt('start', {
      nullable: true,
      description:
        'Where the words at fault begin, in UTF-16 code units. Null when it is about the whole text.',
    }),
    end: t.exposeInt('end', {
      nullable: true,
      description: 'The offset just after them. Null with `start`.',
    }),
    text: t.exposeString('text', {
      nullable: true,
      description: 'Those words. Null with `start`.',
    }),
    nearestFact: t.field({
      type: FactType,
      nullable: true,
      description: 'The fact that a figure most likely meant. Null when none is near.',
      resolve: ({ nearestFact, symbol }) => nearestFact && { ...nearestFact, symbol },
    }),
    replacement: t.exposeString('replacement', {
      nullable: true,
      description:
        'Words that clear it when put in place of `text`. Null when there are none to offer.',
    }),
  }),
});

function figuresOf({ figures, terms }: CheckedDraft) {
  const serving = (fact: Fact | null) => fact && { ...fact, symbol: terms.move.instrument.symbol };
  return figures.map((figure) => ({ ...figure, field: 'content', fact: serving(figure.fact) }));
}

function obstaclesOf({ obstacles, terms }: CheckedDraft) {
  return obstacles.map((obstacle) => ({ ...obstacle, symbol: terms.move.instrument.symbol }));
}

const scoreOfChecked = ({ terms, figures, obstacles }: CheckedDraft) =>
  scoreOf(terms, figures, obstacles);

addCheckedFields(DraftType, async (draft, context) => figuresOf(await loadCheck(context, draft)));

builder.objectFields(DraftType, (t) => ({
  obstacles: t.field({
    type: [ObstacleType],
    description: 'Why it cannot be approved, against the move as it is now. Empty when it can.',
    resolve: async (draft, _args, context) => obstaclesOf(await loadCheck(context, draft)),
  }),
  label: t.string({
    nullable: true,
    description: 'What the text must say about itself, and an edit gets back. Null when nothing.',
    async resolve(draft, _args, context) {
      const { persona, move } = (await loadCheck(context, draft)).terms;
      return labelOf(persona, move.instrument.symbol) || null;
    },
  }),
  score: t.float({
    description:
      "How well it is backed, from 0 to 1. It is 0 with any obstacle. Otherwise half is for stating the size of the move, and half is the evidence for the move's cause. It judges no wording and predicts no reach.",
    resolve: async (draft, _args, context) => scoreOfChecked(await loadCheck(context, draft)).value,
  }),
  scoreReason: t.string({
    description: 'How `score` came about, in a sentence.',
    resolve: async (draft, _args, context) =>
      scoreOfChecked(await loadCheck(context, draft)).reason,
  }),
  composerUrl: t.string({
    nullable: true,
    description:
      "Opens the platform's own composer with this text. Null unless it is approved, with no obstacle.",
    async resolve(draft, _args, context) {
      const { obstacles } = await loadCheck(context, draft);
      const isCleared = draft.status === 'APPROVED' && obstacles.length === 0;
      return isCleared ? composerUrl(draft.platform, draft.content) : null;
    },
  }),
}));

const CheckType = builder.objectRef<CheckedDraft>('DraftCheck').implement({
  description: 'What the checks make of a text. Offsets are into the text as it was given.',
  fields: (t) => ({
    length: t.exposeInt('length', {
      description: 'As the platform counts it, with any label that saving would put back.',
    }),
    lengthLimit: t.int({
      description: 'The most that `length` may be.',
      resolve: ({ terms }) => LENGTH_LIMITS[terms.platform],
    }),
    figures: t.field({
      type: [FigureType],
      description: 'Every figure, in reading order.',
      resolve: figuresOf,
    }),
    obstacles: t.field({
      type: [ObstacleType],
      description: 'Empty when the text could be approved.',
      resolve: obstaclesOf,
    }),
  }),
});

builder.queryField('draftCheck', (t) =>
  t.field({
    type: CheckType,
    nullable: true,
    description: 'Checks a text for a draft without saving it. Null when there is no such draft.',
    args: {
      id: t.arg.id({
        required: true,
        description: 'The draft, for its move, persona and platform.',
      }),
      content: t.arg.string({
        required: true,
        description: `The whole text: at most ${LONGEST.post} characters.`,
      }),
    },
    async resolve(_root, { id, content }, context) {
      requireWithin('post', content);
      const draft = await findDraft(context.desk, keyOf('Draft', id));
      return draft && loadCheck(context, { ...draft, content });
    },
  }),
);
