import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { concatAST, parse, separateOperations, type DocumentNode } from 'graphql';

const APP = path.resolve(import.meta.dirname, '../../../client/src');

/** Every operation of the app by its name, each with the fragments that it uses. */
export function appOperations(): Map<string, DocumentNode> {
  const documents = readdirSync(APP, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.graphql'))
    .map((file) => parse(readFileSync(path.join(APP, file), 'utf8')));
  return new Map(Object.entries(separateOperations(concatAST(documents))));
}
