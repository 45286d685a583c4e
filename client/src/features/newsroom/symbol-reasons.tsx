import classes from './newsroom.module.css';

/** An outage fails hundreds of symbols alike, so each reason is given once. */
export function SymbolReasons({ items }: { items: { symbol: string | null; message: string }[] }) {
  const messages = [...new Set(items.map(({ message }) => message))];
  const symbolsWith = (message: string) =>
    items.flatMap((item) => (item.message === message ? (item.symbol ?? []) : [])).join(', ');
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it.
    <ul className={classes.reasons} tabIndex={0} aria-label="Symbols, with the reason">
      {messages.map((message) => (
        <li key={message}>
          {symbolsWith(message) && <b>{symbolsWith(message)}: </b>}
          {message}
        </li>
      ))}
    </ul>
  );
}
