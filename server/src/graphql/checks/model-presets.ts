import {
  MODEL_PRESETS,
  type ModelPreset,
  type PresetLimits,
} from '../../domain/checks/model-presets.ts';
import { builder } from '../builder.ts';

const LimitsType = builder.objectRef<PresetLimits>('ModelPresetLimits').implement({
  description: "The limits of a provider's free plan, or of one computer.",
  fields: (t) => ({
    name: t.exposeString('name', { description: 'For `LLM_LIMIT_PRESET`.' }),
    about: t.exposeString('about', { description: 'What they hold Candor to.' }),
    forModelsWith: t.exposeString('forModelsWith', {
      description: 'They hold for a model with this in its name; empty for every model.',
    }),
  }),
});

const PresetType = builder.objectRef<ModelPreset>('ModelPreset').implement({
  description: 'Starting values for a well-known model provider.',
  fields: (t) => ({
    key: t.exposeString('key', { description: 'Such as `ollama`.' }),
    name: t.exposeString('name', { description: 'For people.' }),
    about: t.exposeString('about', { description: 'What it costs and needs.' }),
    baseUrl: t.exposeString('baseUrl', { description: 'For `LLM_BASE_URL`.' }),
    keyUrl: t.exposeString('keyUrl', {
      nullable: true,
      description: 'Where to get a key; null when it needs none.',
    }),
    limits: t.expose('limits', {
      type: LimitsType,
      nullable: true,
      description: 'Null where none is known.',
    }),
    model: t.exposeString('model', {
      nullable: true,
      description: 'A suggestion for `LLM_MODEL`; null where only `modelList` can tell.',
    }),
  }),
});

builder.queryField('modelPresets', (t) =>
  t.field({
    type: [PresetType],
    description: 'The providers that the first-run set-up offers.',
    resolve: () => [...MODEL_PRESETS],
  }),
);
