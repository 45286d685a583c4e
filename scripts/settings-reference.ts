import type { Field } from '../server/src/settings/field.ts';
import { GROUPS, type Group } from '../server/src/settings/fields.ts';

const REFERENCE_HEADING = '## Every setting\n';

const aboutOf = ({ about, fixed }: Field<unknown>) =>
  fixed ? `${about} Environment only.` : about;

export function envExample(): string {
  const head = [
    '# Copy this to .env, and remove the # before what you set. Values shown are the defaults.',
    '# What you save on the Settings page beats this file.',
  ].join('\n');
  const blocks = GROUPS.flatMap(({ label, fields }) => [
    `# == ${label} ==`,
    ...fields.map((field) => `# ${aboutOf(field)}\n#${field.name}=${field.default ?? ''}`),
  ]);
  return `${[head, ...blocks].join('\n\n')}\n`;
}

function tableOf({ label, fields }: Group): string {
  const rows = fields.map(
    (field) =>
      `| \`${field.name}\` | ${field.default ? `\`${field.default}\`` : ''} | ${aboutOf(field)} |`,
  );
  return [
    `### ${label}`,
    '',
    '| Setting | Default | Meaning |',
    '| --- | --- | --- |',
    ...rows,
  ].join('\n');
}

/** The manual's page, with all that follows its last heading written anew. */
export function withSettingsTable(page: string): string {
  const [prose] = page.split(REFERENCE_HEADING);
  return `${prose}${REFERENCE_HEADING}\n${GROUPS.map(tableOf).join('\n\n')}\n`;
}
