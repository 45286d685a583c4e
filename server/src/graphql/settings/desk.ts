import { DEPTHS } from '../../domain/decisions/depths.ts';
import type { Desk } from '../../services/desk.ts';
import { FIELDS } from '../../settings/fields.ts';
import { engineOf, modelsOf } from '../../settings/model-endpoints.ts';
import { builder } from '../builder.ts';
import { DepthPlanType } from '../decisions/depth-plan.ts';
import { EngineEnum } from '../runs/engine.ts';
import { DepthEnum, OutlookEnum } from '../runs/run-enums.ts';

const RoleModelType = builder.objectRef<{ role: string; model: string }>('RoleModel').implement({
  description: 'The model that serves one role.',
  fields: (t) => ({
    role: t.exposeString('role', { description: 'Such as `analyst` or `manager`.' }),
    model: t.exposeString('model', { description: 'Its name at the endpoint.' }),
  }),
});

export const DeskType = builder.objectRef<Desk>('Desk').implement({
  description: 'How this server is set up.',
  fields: (t) => ({
    engine: t.field({
      type: EngineEnum,
      description: 'What a new run would use.',
      resolve: ({ settings }) => engineOf(settings),
    }),
    models: t.field({
      type: [RoleModelType],
      description: 'Empty under RULES.',
      resolve: ({ settings }) => modelsOf(settings),
    }),
    defaultDepth: t.field({
      type: DepthEnum,
      description: 'The setting `DEFAULT_DEPTH`.',
      resolve: ({ settings }) => settings.get(FIELDS.defaultDepth),
    }),
    depthPlans: t.field({
      type: [DepthPlanType],
      description: 'One for each depth, the shallowest first.',
      resolve: () => DEPTHS,
    }),
    defaultOutlook: t.field({
      type: OutlookEnum,
      description: 'The setting `DEFAULT_OUTLOOK`.',
      resolve: ({ settings }) => settings.get(FIELDS.defaultOutlook),
    }),
    marketSource: t.exposeString('marketSourceName', {
      nullable: true,
      description: 'Where real symbols come from; null when only the demo market is there.',
    }),
    now: t.field({
      type: 'DateTime',
      description: 'Market time.',
      resolve: ({ clock }) => clock.now(),
    }),
    practice: t.boolean({
      description: 'Market time is set into the past by `CANDOR_NOW`.',
      resolve: ({ practice }) => practice !== null,
    }),
  }),
});

builder.queryField('desk', (t) =>
  t.field({
    type: DeskType,
    description: 'How this server is set up.',
    resolve: (_root, _args, { desk }) => desk,
  }),
);
