import type { RunDetailFragment } from '../../api/generated.ts';
import { LinkButton } from '../../ui/link-button.tsx';

const LOOK = { variant: 'default', size: 'xs' } as const;

/** The ways on from a run that has ended. */
export function AskAgain({ run }: { run: RunDetailFragment }) {
  const symbols = run.symbols.join(',');
  if (run.kind === 'EXPLAIN') {
    const asked = {
      symbol: symbols,
      date: run.date ?? undefined,
      personas: run.personas?.join(','),
    };
    return (
      <>
        <LinkButton {...LOOK} to="/explain" search={asked}>
          Edit and rerun
        </LinkButton>
        <LinkButton {...LOOK} to="/analyze" search={{ symbols }}>
          Analyze {symbols}
        </LinkButton>
      </>
    );
  }
  const terms = { depth: run.depth ?? undefined, outlook: run.outlook ?? undefined };
  if (run.incognito) {
    return (
      <LinkButton {...LOOK} to="/analyze" search={{ incognito: 'true', ...terms }}>
        Drop it and start another
      </LinkButton>
    );
  }
  const asOf = run.replay ? run.asOf.slice(0, 16) : undefined;
  return (
    <LinkButton {...LOOK} to="/analyze" search={{ symbols, ...terms, asOf }}>
      Edit and rerun
    </LinkButton>
  );
}
