import { limitsBy, type Limits } from '../domain/limits/limits.ts';
import { PRESETS } from '../domain/limits/presets.ts';
import type { ModelRole } from '../ports/language-model.ts';
import type { Field } from './field.ts';
import { limitFields, roleFields } from './model-fields.ts';
import type { Settings } from './settings.ts';

/** What the settings say for one role, before those that share its allowance are heard. */
export function limitsSetFor(
  settings: Settings,
  role: ModelRole,
): { limits: Limits; localPreset: boolean } {
  const own = limitFields(role);
  const shared = limitFields(null);
  // One vendor's limits say nothing about another's.
  const inherits = settings.get(roleFields(role).baseUrl) === null;
  const read = <Value>(ownField: Field<Value>, sharedField: Field<Value>) =>
    settings.get(ownField) ?? (inherits ? settings.get(sharedField) : null);
  const preset = read(own.preset, shared.preset);
  return {
    limits: limitsBy((kind) => read(own[kind], shared[kind]) ?? (preset && PRESETS[preset][kind])),
    localPreset: preset === 'local',
  };
}
