import { Link } from '@tanstack/react-router';
import { useIncognito } from '../api/incognito.ts';

/** Leads to the symbol's page. From an incognito page it does not, since the address would name it. */
export function SymbolLink({ symbol }: { symbol: string }) {
  if (useIncognito()) return <b>{symbol}</b>;
  return (
    <Link to="/symbols/$symbol" params={{ symbol }}>
      <b>{symbol}</b>
    </Link>
  );
}
