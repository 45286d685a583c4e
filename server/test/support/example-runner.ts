import { getOperationAST, parse, print, visit, Kind, OperationTypeNode } from 'graphql';
import type { Example } from './manual-examples.ts';
import { HEADER } from './trade-files.ts';

const TRADES = `${HEADER}\n2022-01-03,ACME.DEMO,BUY,2,10,1,USD`;

const TYPENAME = { kind: Kind.FIELD, name: { kind: Kind.NAME, value: '__typename' } } as const;

/** So that a refusal shows even where the example does not select it. */
const withTypenames = (query: string) =>
  print(
    visit(parse(query), {
      Field: {
        leave: (field) =>
          field.selectionSet && {
            ...field,
            selectionSet: {
              ...field.selectionSet,
              selections: [...field.selectionSet.selections, TYPENAME],
            },
          },
      },
    }),
  );

export const isRefusal = (reply: string) => /"errors":\[\{|"__typename":"\w*Error"/.test(reply);

/** Sends examples as a reader would, who fills in RUN_ID with the last run that they were given. */
export function exampleRunner(url: string) {
  const latest = new Map<string, string>();
  const streams: { place: string; text: string; stop(): Promise<void> }[] = [];

  function remember(reply: string): void {
    for (const [, id = '', type = ''] of reply.matchAll(/"(([A-Z][A-Za-z]+)_[\w-]{36})"/g))
      latest.set(`${type.replaceAll(/\B[A-Z]/g, '_$&').toUpperCase()}_ID`, id);
    const [, cursor] = /"feedCursor":"([^"]+)"/.exec(reply) ?? [];
    if (cursor) latest.set('CURSOR', cursor);
  }

  const filled = (text: string) =>
    text.replaceAll(/(?<=")([A-Z_]+_ID|CURSOR)(?=\\?")/g, (name) => latest.get(name) ?? name);

  function requestOf({ query, variables }: Example): {
    body: string | FormData;
    headers: Record<string, string>;
  } {
    const json = filled(JSON.stringify({ query: withTypenames(query), variables }));
    if (!query.includes('$file: File!'))
      return { body: json, headers: { 'Content-Type': 'application/json' } };
    const body = new FormData();
    body.set('operations', json);
    body.set('map', '{"0":["variables.file"]}');
    body.set('0', new File([TRADES], 'trades.csv'));
    return { body, headers: {} };
  }

  /** Gives the reply. A subscription stays open, and what it has sent is in `streams`. */
  async function send(example: Example, credentials: Record<string, string> = {}): Promise<string> {
    const { body, headers } = requestOf(example);
    const streaming =
      getOperationAST(parse(example.query))?.operation === OperationTypeNode.SUBSCRIPTION;
    const control = new AbortController();
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: {
        ...headers,
        ...credentials,
        Accept: streaming ? 'text/event-stream' : 'application/json',
      },
      body,
      signal: control.signal,
    });
    if (!streaming || !response.ok || !response.body) {
      const reply = await response.text();
      remember(reply);
      return reply;
    }
    const stream = { place: example.place, text: '', stop: () => (control.abort(), reading) };
    const reading = response.body
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: (text) => void (stream.text += text) }))
      .catch(() => {});
    streams.push(stream);
    return '';
  }

  return { send, remember, streams };
}
