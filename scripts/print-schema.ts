import { writeFileSync } from 'node:fs';
import { printSchema } from 'graphql';
import { schema } from '../server/src/graphql/schema.ts';

writeFileSync('server/schema.graphql', `${printSchema(schema)}\n`);
