import { PERSONA_LIMITS as LIMITS } from '../../domain/drafts/persona-checks.ts';
import { createPersona, setArchived, updatePersona } from '../../services/personas/save-persona.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { PersonaType } from './persona.ts';

const KEY = { required: true, description: "One of the manager's own personas." } as const;
const NAME = `At most ${LIMITS.name} characters, and unlike any other persona's.`;
const VOICE = `How it writes, as a model is told. At most ${LIMITS.voice} characters.`;
const PARODY = `The real person whom it imitates, in at most ${LIMITS.name} characters. A person found in its name, voice or lines is taken without asking.`;
const linesOn = (move: string) => ({
  description: `Its remarks on ${move}, for RULES: at most ${LIMITS.lines}, of ${LIMITS.line} characters each, with no figure and no cause. With none, it uses the house voice's.`,
});

export const PersonaInput = builder.inputType('PersonaInput', {
  description: "A persona of the manager's own.",
  fields: (t) => ({
    name: t.string({ required: true, description: NAME }),
    voice: t.string({ required: true, description: VOICE }),
    parodyOf: t.string({ description: PARODY }),
    riseLines: t.stringList(linesOn('a rise')),
    fallLines: t.stringList(linesOn('a fall')),
  }),
});

const UpdateInput = builder.inputType('PersonaUpdateInput', {
  description: 'What is left out stays as it is.',
  fields: (t) => ({
    key: t.string(KEY),
    name: t.string({ description: NAME }),
    voice: t.string({ description: VOICE }),
    parodyOf: t.string({ description: `${PARODY} Null: nobody.` }),
    riseLines: t.stringList(linesOn('a rise')),
    fallLines: t.stringList(linesOn('a fall')),
  }),
});

const KeyInput = builder.inputType('PersonaKeyInput', {
  description: 'Which persona.',
  fields: (t) => ({ key: t.string(KEY) }),
});

const Result = resultUnion(
  'PersonaResult',
  PersonaType,
  'The persona as it is now, or why nothing changed.',
);

builder.mutationFields((t) => {
  const which = { input: t.arg({ type: KeyInput, required: true, description: 'Which one.' }) };
  return {
    personaCreate: t.field({
      type: Result,
      description: `Adds a persona for everyone. At most ${LIMITS.active} of the manager's own can be in use.`,
      args: { input: t.arg({ type: PersonaInput, required: true, description: 'The persona.' }) },
      resolve: (_root, { input }, { desk }) => orRefusal(() => createPersona(desk.prisma, input)),
    }),
    personaUpdate: t.field({
      type: Result,
      description:
        'Changes how a persona writes from now on. If it becomes a parody, its drafts get the label and return to pending. A parody that has drafts stays one, of the same person.',
      args: { input: t.arg({ type: UpdateInput, required: true, description: 'The changes.' }) },
      resolve: (_root, { input }, { desk, viewer }) =>
        orRefusal(() => updatePersona(desk.prisma, input, viewer.id)),
    }),
    personaArchive: t.field({
      type: Result,
      description: 'Stops a persona from writing. Its drafts stay.',
      args: which,
      resolve: (_root, { input }, { desk }) =>
        orRefusal(() => setArchived(desk.prisma, input.key, true)),
    }),
    personaRestore: t.field({
      type: Result,
      description: 'Lets an archived persona write again.',
      args: which,
      resolve: (_root, { input }, { desk }) =>
        orRefusal(() => setArchived(desk.prisma, input.key, false)),
    }),
  };
});
