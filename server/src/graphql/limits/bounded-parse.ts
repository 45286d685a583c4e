import { Lexer, parse, Source, TokenKind, type DocumentNode } from 'graphql';
import { requireWithin } from './limits.ts';
import { measureShape } from './shape.ts';

const OPENING = new Set([TokenKind.BRACE_L, TokenKind.BRACKET_L, TokenKind.PAREN_L]);
const CLOSING = new Set([TokenKind.BRACE_R, TokenKind.BRACKET_R, TokenKind.PAREN_R]);

/**
 * graphql-js reads the text from its start to place each node of an error, so above this product
 * of tokens and characters a document's errors go without locations.
 */
const MAX_LOCATING_WORK = 50_000_000;

/** Before the parser, which recurses. */
export function countTokens(source: Source): number {
  const lexer = new Lexer(source);
  let tokens = 0;
  let open = 0;
  for (let { kind } = lexer.advance(); kind !== TokenKind.EOF; { kind } = lexer.advance()) {
    if (OPENING.has(kind)) open += 1;
    else if (CLOSING.has(kind)) open -= 1;
    tokens += 1;
    requireWithin('TOO_MANY_TOKENS', tokens);
    requireWithin('NESTING_TOO_DEEP', open);
  }
  return tokens;
}

/** A document that is safe to validate. Throws the refusal of any other. */
export function boundedParse(text: string | Source): DocumentNode {
  const source = typeof text === 'string' ? new Source(text) : text;
  const noLocation = countTokens(source) * source.body.length > MAX_LOCATING_WORK;
  const document = parse(source, { noLocation });
  measureShape(document);
  return document;
}
