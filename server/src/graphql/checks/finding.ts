import { isFault, type CheckOutcome, type Finding } from '../../domain/checks/finding.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';

const OutcomeEnum = describedEnum<CheckOutcome>('CheckOutcome', 'How a test of a service ended.', {
  OK: 'It works.',
  NOT_SET: 'It is not set up, so nothing was sent.',
  BAD_SETTING: 'A setting is wrong or missing.',
  OFFLINE: '`OFFLINE` rules it out, so nothing was sent.',
  UNREACHABLE: 'Nothing listens there, its name is unknown, or the connection failed.',
  WRONG_PATH: 'The server answers, but the API is not at that path.',
  BAD_KEY: 'The key is missing or was refused.',
  UNKNOWN_MODEL: 'The endpoint serves no model of that name.',
  NO_CREDIT: 'The credit or the quota is spent.',
  RATE_LIMITED: 'It asks for fewer requests just now.',
  NOT_THE_API: 'What answered is not the API, such as a web page.',
  TIMEOUT: 'It gave no answer in time.',
  UNUSABLE_REPLY: 'The model answered, but not in the form that it was asked for.',
  FAILING: 'It answered with some other error.',
});

export const FindingType = builder.objectRef<Finding>('CheckFinding').implement({
  description: 'What a test of a service found. No part of it holds a key.',
  fields: (t) => ({
    outcome: t.expose('outcome', { type: OutcomeEnum, description: 'The kind of result.' }),
    fault: t.boolean({
      description: 'False for `OK`, `NOT_SET` and `OFFLINE`.',
      resolve: ({ outcome }) => isFault(outcome),
    }),
    message: t.exposeString('message', { description: 'What happened, and what to do.' }),
    setting: t.exposeString('setting', {
      nullable: true,
      description: 'The name of the setting to correct, where one is to blame.',
    }),
    suggestions: t.exposeStringList('suggestions', {
      description: 'Values to try in that setting, the likeliest first.',
    }),
  }),
});
