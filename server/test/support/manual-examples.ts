import { z } from 'zod';
import { manualPages, type Page } from './manual-pages.ts';

export interface Example {
  /** Its page and line. */
  place: string;
  query: string;
  variables: Record<string, unknown>;
  /** From `<!-- example: signed in, refused -->` above its block. */
  marks: string[];
}

const variablesSchema = z.record(z.string(), z.unknown());
const bodySchema = z.object({ query: z.string(), variables: variablesSchema.default({}) });
const marksSchema = z.array(z.enum(['signed in', 'practice', 'refused']));

const BLOCK =
  /(?:<!-- example: (.*) -->\s+)?^ *```(\w*)\n([^]*?)^ *```(?:\s+```json\n([^]*?)^ *```)?/gm;

/** A request to the API that cannot be read is an error, so that none goes untested. */
function curlBodies(script: string, place: string) {
  const commands = script
    .split(/\bcurl /)
    .filter((command, index) => index > 0 && command.includes('/graphql'));
  return commands.map((command) => {
    const [, body] = /'(\{\s*"query"[^']*)'/.exec(command) ?? [];
    if (!body) throw new Error(`${place}: give curl its body as '{"query": …}'`);
    return bodySchema.parse(JSON.parse(body));
  });
}

function examplesIn({ path, text }: Page): Example[] {
  return [...text.matchAll(BLOCK)].flatMap((match) => {
    const [, marked, language, code = '', json = '{}'] = match;
    const place = `${path}:${text.slice(0, match.index).split('\n').length}`;
    const marks = marksSchema.parse(marked?.split(', ') ?? []);
    const bodies =
      language === 'graphql'
        ? [{ query: code, variables: variablesSchema.parse(JSON.parse(json)) }]
        : curlBodies(code, place);
    return bodies.map((body) => ({ ...body, place, marks }));
  });
}

/** Every `graphql` block, with the variables of a `json` block right after it, and every curl to the API. */
export function manualExamples(): Example[] {
  return manualPages().flatMap(examplesIn);
}
