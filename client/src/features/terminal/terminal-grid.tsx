import type { ReactNode } from 'react';
import classes from './terminal.module.css';

export function TerminalGrid({ children }: { children: ReactNode }) {
  return <div className={classes.grid}>{children}</div>;
}

interface AreaProps {
  name: 'chart' | 'ticket' | 'activity' | 'watchlist';
  children: ReactNode;
}

export function Area({ name, children }: AreaProps) {
  return <div className={classes[name]}>{children}</div>;
}
