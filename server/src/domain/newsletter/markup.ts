/** HTML that is safe as it stands. */
export interface Markup {
  html: string;
}

type Part = string | number | false | Markup | Markup[];

function written(part: Part): string {
  if (part === false) return '';
  if (Array.isArray(part)) return part.map(written).join('\n');
  if (typeof part === 'object') return part.html;
  return String(part).replaceAll(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark);
}

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** A template that escapes every text put into it, so that none can be forgotten. */
export function markup(literal: TemplateStringsArray, ...parts: Part[]): Markup {
  return { html: String.raw({ raw: literal }, ...parts.map(written)) };
}
