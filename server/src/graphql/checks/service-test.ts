import type { ServiceCheck } from '../../services/checks/service-check.ts';
import { SERVICE_CHECKS, testService } from '../../services/checks/test-service.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { SettingChangeInput } from '../settings/setting-change.ts';
import { FindingType } from './finding.ts';

const ServiceCheckType = builder.objectRef<ServiceCheck>('ServiceCheck').implement({
  description: 'An outside service that can be tested.',
  fields: (t) => ({
    key: t.exposeString('key', { description: 'For `serviceTest`, such as `model`.' }),
    label: t.exposeString('label', { description: 'Its name, for people.' }),
    settings: t.stringList({
      description: 'The names of the settings that decide what is tested.',
      resolve: ({ fields }) => fields.map(({ name }) => name),
    }),
    beside: t.string({
      description: 'The name of the setting beside which its button belongs.',
      resolve: ({ beside }) => beside.name,
    }),
    modelSetting: t.string({
      nullable: true,
      description: 'The name of the setting that takes a model from `modelList`, if it has one.',
      resolve: ({ modelField }) => modelField?.name,
    }),
    isSet: t.boolean({
      description: 'It has settings of its own, or needs none.',
      resolve: (check, _args, { desk }) => check.isSet(desk.settings),
    }),
    spends: t.string({
      nullable: true,
      description: 'The quota or money that a test spends, in a sentence; null when none.',
      resolve: (check, _args, { desk }) => check.spends(desk.settings),
    }),
  }),
});

builder.queryField('serviceChecks', (t) =>
  t.field({
    type: [ServiceCheckType],
    description: 'Every service that `serviceTest` can test. Reading this contacts none.',
    resolve: () => SERVICE_CHECKS,
  }),
);

const Input = builder.inputType('ServiceTestInput', {
  description: 'What to test.',
  fields: (t) => ({
    service: t.string({ required: true, description: 'A key from `serviceChecks`.' }),
    changes: t.field({
      type: [SettingChangeInput],
      description: 'Values to try, as `settingsUpdate` takes them. They are not saved.',
    }),
  }),
});

const Result = resultUnion(
  'ServiceTestResult',
  FindingType,
  'What the test found, or why there was none.',
);

builder.mutationField('serviceTest', (t) =>
  t.field({
    type: Result,
    description:
      'Makes one small real request to a service, and says what is wrong. Only the owner may. A key is sent only to the address that it was entered for.',
    args: { input: t.arg({ type: Input, required: true, description: 'What to test.' }) },
    resolve: (_root, { input }, { desk }) =>
      orRefusal(() => testService(desk, input.service, input.changes ?? [])),
  }),
);
