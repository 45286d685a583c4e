import type { Provenance } from '../../domain/grading/call.ts';
import { builder } from '../builder.ts';
import { EngineEnum } from '../runs/engine.ts';
import { DepthEnum, OutlookEnum } from '../runs/run-enums.ts';

export const ProvenanceType = builder.objectRef<Provenance>('Provenance').implement({
  description: 'What made a decision.',
  fields: (t) => ({
    engine: t.expose('engine', { type: EngineEnum, description: 'What wrote and weighed.' }),
    models: t.exposeStringList('models', {
      description: "Each model that answered, the manager's first. Empty under RULES.",
    }),
    promptVersion: t.exposeString('promptVersion', {
      nullable: true,
      description:
        "A hash of the code behind the agents' prompts, facts and rules. Null for a decision from before it was kept.",
    }),
    depth: t.expose('depth', { type: DepthEnum, description: 'How much research went into it.' }),
    outlook: t.expose('outlook', { type: OutlookEnum, description: 'How far ahead it looked.' }),
  }),
});
