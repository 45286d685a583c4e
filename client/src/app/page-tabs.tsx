import { Link, useLocation } from '@tanstack/react-router';
import { useMayOpen } from '../api/access.tsx';
import { SECTIONS } from './portals.ts';
import classes from './shell.module.css';

/** The other pages of the section that this one is in. */
export function PageTabs() {
  const mayOpen = useMayOpen();
  const here = useLocation({ select: ({ pathname }) => pathname });
  const section = SECTIONS.find(({ pages }) => pages.some(({ to }) => to === here));
  const tabs = section?.pages.filter(({ to }) => mayOpen(to)) ?? [];
  if (tabs.length < 2) return null;
  return (
    <nav className={classes.tabs} aria-label={`${section?.label} pages`}>
      {tabs.map(({ to, label }) => (
        <Link key={to} to={to} activeOptions={{ includeSearch: false }}>
          {label}
        </Link>
      ))}
    </nav>
  );
}
