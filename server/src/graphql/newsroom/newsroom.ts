import { INTERVAL_MINUTES } from '../../domain/newsroom/newsroom.ts';
import {
  DAILY_MOVE_LIMIT,
  readChoices,
  updateChoices,
  type Choices,
} from '../../services/newsroom/choices.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { StrengthEnum } from '../moves/move.ts';

const MEANINGS = {
  scheduled: "Scans start by themselves, in each market's hours: the setting `SCAN_SCHEDULED`.",
  intervalMinutes: `Between scheduled scans: ${INTERVAL_MINUTES.least} to ${INTERVAL_MINUTES.most}. The setting \`SCAN_INTERVAL_MINUTES\`.`,
  leastStrength: 'The weakest evidence on which a scan writes drafts; null for any unusual move.',
  dailyMoveLimit: `For how many moves of one trading day scans write drafts: ${DAILY_MOVE_LIMIT.least} to ${DAILY_MOVE_LIMIT.most}.`,
  personas: "The keys of the voices of a scan's drafts, and of a run that names none.",
};

const NewsroomType = builder.objectRef<Choices>('Newsroom').implement({
  description: "The content manager's choices. Shared by all users.",
  fields: (t) => ({
    scheduled: t.exposeBoolean('scheduled', { description: MEANINGS.scheduled }),
    intervalMinutes: t.exposeInt('intervalMinutes', { description: MEANINGS.intervalMinutes }),
    leastStrength: t.expose('leastStrength', {
      type: StrengthEnum,
      nullable: true,
      description: MEANINGS.leastStrength,
    }),
    dailyMoveLimit: t.exposeInt('dailyMoveLimit', { description: MEANINGS.dailyMoveLimit }),
    personas: t.exposeStringList('personaKeys', { description: MEANINGS.personas }),
  }),
});

const Input = builder.inputType('NewsroomUpdateInput', {
  description: 'What is left out stays.',
  fields: (t) => ({
    scheduled: t.boolean({ description: MEANINGS.scheduled }),
    intervalMinutes: t.int({ description: MEANINGS.intervalMinutes }),
    leastStrength: t.field({ type: StrengthEnum, description: MEANINGS.leastStrength }),
    dailyMoveLimit: t.int({ description: MEANINGS.dailyMoveLimit }),
    personas: t.stringList({ description: MEANINGS.personas }),
  }),
});

const Result = resultUnion(
  'NewsroomResult',
  NewsroomType,
  "The manager's choices, or why nothing changed.",
);

builder.queryField('newsroom', (t) =>
  t.field({
    type: NewsroomType,
    description: "The manager's choices.",
    resolve: (_root, _args, { desk }) => readChoices(desk),
  }),
);

builder.mutationField('newsroomUpdate', (t) =>
  t.field({
    type: Result,
    description: "Changes the manager's choices, for everyone.",
    args: { input: t.arg({ type: Input, required: true, description: 'The changes.' }) },
    resolve: (_root, { input: { personas, ...changes } }, { desk }) =>
      orRefusal(() => updateChoices(desk, { ...changes, personaKeys: personas })),
  }),
);
