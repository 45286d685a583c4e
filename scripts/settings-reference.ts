import { ALL_FIELDS } from '../server/src/settings/fields.ts';

const FIELDS = ALL_FIELDS.map((field) => ({
  ...field,
  default: field.default ?? '',
}));

export function envExample(): string {
  const head =
    '# Copy this to .env, and remove the # before what you set. Values shown are the defaults.';
  return `${[head, ...FIELDS.map((field) => `# ${field.about}\n#${field.name}=${field.default}`)].join('\n\n')}\n`;
}

/** The manual's page, with its table written anew. */
export function withSettingsTable(page: string): string {
  const rows = FIELDS.map(
    (field) =>
      `| \`${field.name}\` | ${field.default && `\`${field.default}\``} | ${field.about} |`,
  );
  return page.replace(
    /(^\|.*\n)+/m,
    () => `${['| Setting | Default | Meaning |', '| --- | --- | --- |', ...rows].join('\n')}\n`,
  );
}
