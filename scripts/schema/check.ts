// Fails if the schema breaks a released one. It takes the source's schema, or the file that is named.
import { readFileSync } from 'node:fs';
import { buildSchema, printSchema } from 'graphql';
import { breakingChanges } from './breaking-changes.ts';
import { releasedSchema, RELEASES } from './releases.ts';

const [file] = process.argv.slice(2);
const present = buildSchema(
  file
    ? readFileSync(file, 'utf8')
    : printSchema((await import('../../server/src/graphql/schema.ts')).schema),
);

for (const release of RELEASES) {
  const changes = breakingChanges(buildSchema(releasedSchema(release)), present);
  if (changes.length === 0) {
    console.log(`The schema breaks nothing of release ${release.commit}.`);
  } else {
    console.error([`The schema breaks release ${release.commit}:`, ...changes].join('\n  '));
    process.exitCode = 1;
  }
}
