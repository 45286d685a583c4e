import { ownPersona } from '../../domain/drafts/own-persona.ts';
import { findPersona, isActive, type Persona } from '../../domain/drafts/personas.ts';
import { readPersonas } from '../../services/personas/read-personas.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { sharedRead } from '../loaders.ts';

export const PersonaType = builder.objectRef<Persona>('Persona').implement({
  description: 'A voice for drafts.',
  fields: (t) => ({
    key: t.exposeString('key', { description: 'What `moveExplain` takes, such as `buffett`.' }),
    name: t.exposeString('name', { description: 'For display.' }),
    voice: t.exposeString('voice', { description: 'How it writes, as a model is told.' }),
    parodyOf: t.exposeString('parodyOf', {
      nullable: true,
      description: 'The real person whom it imitates. Its posts then always carry a parody label.',
    }),
    builtIn: t.boolean({
      description: 'It comes with Candor, and cannot be changed.',
      resolve: ({ own }) => !own,
    }),
    archived: t.boolean({
      description: 'It writes nothing new. Its drafts keep their name and label.',
      resolve: (persona) => !isActive(persona),
    }),
    riseLines: t.stringList({
      description: "The manager's remarks on a rise, for RULES. Empty for a built-in one.",
      resolve: ({ own }) => own?.lines.rise ?? [],
    }),
    fallLines: t.stringList({
      description: "The manager's remarks on a fall, for RULES. Empty for a built-in one.",
      resolve: ({ own }) => own?.lines.fall ?? [],
    }),
  }),
});

const loadPersonas = sharedRead(({ desk }) => readPersonas(desk.prisma));

function unknownPersona(key: string): Persona {
  const terms = { name: key, voice: '', parodyOf: null, lines: { rise: [], fall: [] } };
  return ownPersona(key, terms, true);
}

/** A built-in one costs no query, and all the others of one response cost one. */
export async function loadPersona(context: Context, key: string): Promise<Persona> {
  return findPersona(key) ?? findPersona(key, await loadPersonas(context)) ?? unknownPersona(key);
}

builder.queryField('personas', (t) =>
  t.field({
    type: [PersonaType],
    description: "The voices that drafts can have: the built-in ones, then the manager's own.",
    args: {
      includeArchived: t.arg.boolean({ description: 'Default: only those that still write.' }),
    },
    async resolve(_root, { includeArchived }, { desk }) {
      const personas = await readPersonas(desk.prisma);
      return includeArchived ? personas : personas.filter(isActive);
    },
  }),
);
