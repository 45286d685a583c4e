/** A comma counts only between thousands: "1,5" may mean one and a half, and must not become 15. */
const FIGURE = /^(-?)(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/;

const isDecimal = (text: string): text is `${number}` => /^-?\d+(\.\d+)?$/.test(text);

/** In one spelling, and never through a float. Null for what is no number. */
export function typedFigure(typed: string): `${number}` | null {
  const [, sign = '', whole = '', fraction = ''] = FIGURE.exec(typed.trim()) ?? [];
  if (whole + fraction === '') return null;
  const size = [whole.replaceAll(',', '').replace(/^0+/, '') || '0', fraction.replace(/0+$/, '')]
    .filter(Boolean)
    .join('.');
  const decimal = size === '0' ? size : sign + size;
  return isDecimal(decimal) ? decimal : null;
}
