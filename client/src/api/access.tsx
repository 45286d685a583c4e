import { createContext, use, type ReactNode } from 'react';
import type { DeskQuery, Scope } from './generated.ts';
import { useSession } from './session.tsx';

export type Viewer = DeskQuery['viewer'];

/** With sign-in off, the demo trader may also read the settings and advance the practice clock. */
export type Need = Scope | 'ADMIN_OR_LOCAL';

/** The pages that have nothing to read, by the first part of their address. */
const PAGE_NEEDS = new Map<string | undefined, Need>([
  ['analyze', 'RESEARCH'],
  ['explain', 'RESEARCH'],
  ['import', 'JOURNAL'],
  ['people', 'ADMIN'],
  ['review', 'TRADE'],
  ['settings', 'ADMIN_OR_LOCAL'],
  ['setup', 'ADMIN_OR_LOCAL'],
]);

/** Undefined until the shell has read it, which it does before it shows any page. */
export const ViewerContext = createContext<Viewer | undefined>(undefined);

export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error('useViewer needs the shell');
  return viewer;
}

function useAllows(): (need: Need) => boolean {
  const { signIn } = useSession();
  const scopes = use(ViewerContext)?.scopes;
  // Until they are read, a server with no sign-in is its owner's, whose sidebar then does not jump.
  const has = (scope: Scope) => scopes?.includes(scope) ?? !signIn;
  return (need) => (need === 'ADMIN_OR_LOCAL' ? !signIn || has('ADMIN') : has(need));
}

/** Only for what to show: the server decides what is done. */
export const useMay = (need: Need): boolean => useAllows()(need);

export function useMayOpen(): (address: string) => boolean {
  const allows = useAllows();
  return (address) => {
    const need = PAGE_NEEDS.get(address.split(/[/?#]/)[1]);
    return need === undefined || allows(need);
  };
}

export function Needs(props: { scope: Need; otherwise?: ReactNode; children: ReactNode }) {
  return useMay(props.scope) ? props.children : props.otherwise;
}

/** Only the owner has the demo trader. */
export function useMaySwitchToDemo(): boolean {
  return useViewer().role === 'OWNER';
}

/** Names what a browser stores for one user. */
export function useStorageName(): string {
  const { id, role } = useViewer();
  const { profile } = useSession();
  return profile === 'demo' || role === 'OWNER' ? profile : id;
}
