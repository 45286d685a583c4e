import { createContext, use } from 'react';
import type { DeskQuery } from './generated.ts';

export type Desk = DeskQuery['desk'];

export const DeskContext = createContext<Desk | null>(null);

/** How the server is set up. The shell reads it before it shows any page. */
export function useDesk(): Desk {
  const desk = use(DeskContext);
  if (!desk) throw new Error('useDesk needs the shell');
  return desk;
}
