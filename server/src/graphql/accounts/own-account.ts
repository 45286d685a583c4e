import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../../domain/accounts/checks.ts';
import { changePassword } from '../../services/accounts/passwords.ts';
import { rename } from '../../services/accounts/people.ts';
import { builder } from '../builder.ts';
import { orRefusal } from '../errors.ts';
import { UserResult } from './people.ts';

const PasswordInput = builder.inputType('PasswordChangeInput', {
  description: 'The old password and the new.',
  fields: (t) => ({
    currentPassword: t.string({
      required: true,
      description: 'A wrong one counts as it does at sign-in.',
    }),
    newPassword: t.string({
      required: true,
      description: `${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters.`,
    }),
  }),
});

const ViewerInput = builder.inputType('ViewerUpdateInput', {
  description: 'What is left out stays.',
  fields: (t) => ({ name: t.string({ description: 'What others see.' }) }),
});

builder.mutationFields((t) => ({
  passwordChange: t.field({
    type: UserResult,
    description:
      "Changes the viewer's password, and ends their other sessions. Keys go on working.",
    args: { input: t.arg({ type: PasswordInput, required: true, description: 'The passwords.' }) },
    resolve: (_root, { input }, { desk, caller }) =>
      orRefusal(() => changePassword(desk, caller, input)),
  }),
  viewerUpdate: t.field({
    type: UserResult,
    description: "Changes the viewer's name.",
    args: { input: t.arg({ type: ViewerInput, required: true, description: 'The changes.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => rename(desk, viewer, input.name ?? viewer.name)),
  }),
}));
