import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { MODEL_ROLES, type ModelRole } from '../../ports/language-model.ts';
import type { ModelList } from '../../ports/probes.ts';
import { listModels } from '../../services/checks/list-models.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { SettingChangeInput } from '../settings/setting-change.ts';
import { FindingType } from './finding.ts';

const ModelListType = builder.objectRef<ModelList>('ModelList').implement({
  description: 'The models that an endpoint says it serves.',
  fields: (t) => ({
    models: t.exposeStringList('models', {
      description: 'Sorted, and at most 2,000. Empty unless the finding is `OK`.',
    }),
    finding: t.expose('finding', { type: FindingType, description: 'How the request went.' }),
  }),
});

const Input = builder.inputType('ModelListInput', {
  description: 'Which endpoint to ask.',
  fields: (t) => ({
    role: t.string({ description: 'Such as `judge`. Left out: the endpoint that roles share.' }),
    changes: t.field({
      type: [SettingChangeInput],
      description: 'Values to try, as `settingsUpdate` takes them. They are not saved.',
    }),
  }),
});

const Result = resultUnion(
  'ModelListResult',
  ModelListType,
  'The list, or why the endpoint was not asked.',
);

function roleNamed(name: string | null | undefined): ModelRole | null {
  const role = MODEL_ROLES.find((one) => one === name);
  if (name && !role) throw new InvalidInputError(`A role is one of ${MODEL_ROLES.join(', ')}.`);
  return role ?? null;
}

builder.mutationField('modelList', (t) =>
  t.field({
    type: Result,
    description:
      'Asks an endpoint for its models, which spends no tokens. Only the owner may. It changes nothing, and is a mutation so that a key never travels in a URL.',
    args: {
      input: t.arg({ type: Input, description: 'Left out: the shared endpoint, as saved.' }),
    },
    resolve: (_root, { input }, { desk }) =>
      orRefusal(() => listModels(desk, roleNamed(input?.role), input?.changes ?? [])),
  }),
);
