const SYNTAX = /[\\`*_[\]<>|~&#$]/g;
/** What GitHub's dialect links with no markup, in some renderers even when it is escaped. */
const BARE_ADDRESS = /:\/\/|www\.|.@./i;

/** Nothing inside a code span is a link. What could end the span or a table's cell is encoded. */
const codeSpan = (word: string) => `\`${word.replaceAll(/[`|\\]/g, encodeURIComponent)}\``;

/** Anyone's text as one line of Markdown that can only be text: no link, image, HTML or block. */
export function markdownText(text: string): string {
  return text
    .split(/[\s\p{Cc}]+/u)
    .filter(Boolean)
    .map((word) => (BARE_ADDRESS.test(word) ? codeSpan(word) : word.replaceAll(SYNTAX, '\\$&')))
    .join(' ')
    .replace(/^[-+=](?!\d)/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

export const markdownList = (items: readonly string[]) =>
  items.map((item) => `- ${markdownText(item)}`).join('\n');

export function markdownTable(header: readonly string[], rows: readonly string[][]): string {
  const lines = [header, header.map(() => '---'), ...rows.map((row) => row.map(markdownText))];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
