import type { SettingSource, SettingSpecFragment as Setting } from '../../api/generated.ts';
import type { Look } from '../../ui/tag.tsx';

export const SOURCES: Record<SettingSource, Look> = {
  OVERRIDE: { label: 'Saved here', tone: 'amber' },
  ENVIRONMENT: { label: 'From the environment', tone: 'teal' },
  DEFAULT: { label: 'Default', tone: 'neutral' },
};

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const choiceLabel = (choice: string) =>
  capitalised(choice.toLowerCase().replaceAll(/[_-]/g, ' '));

export function valueInWords({ input }: Setting, value: string | null): string {
  if (value === null) return 'Not set';
  if (input === 'FLAG') return value === 'true' ? 'On' : 'Off';
  return input === 'CHOICE' ? choiceLabel(value) : value;
}

/** The spec words a flag for a file, as "true: do this". */
export const aboutOf = ({ about }: Setting) =>
  about.replace(/^true:/, 'On:').replace(/^false:/, 'Off:');

export const inputIdOf = (name: string) => `setting-${name}`;

/** Every word must occur. */
export function matches(search: string, setting: Setting, groupLabel: string): boolean {
  const { name, label, about, role } = setting;
  const text = [name, label, about, role, groupLabel].join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
