import { IconBrandGraphql } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { useMayOpen } from '../api/access.tsx';
import { UnreadCount } from '../features/newsletter/unread-count.tsx';
import { AlertCount } from '../features/theses/alert-count.tsx';
import { PORTALS } from './portals.ts';
import classes from './shell.module.css';

export function Brand() {
  return (
    <Link to="/" className={classes.brand}>
      <img src="/favicon.svg" alt="" width={26} height={26} />
      Candor
    </Link>
  );
}

export function Navigation({ onNavigate }: { onNavigate?: () => void }) {
  const mayOpen = useMayOpen();
  return (
    <nav className={classes.navigation} aria-label="Portals">
      {PORTALS.map(({ name, pages }) => (
        <div key={name}>
          <p>{name}</p>
          {pages
            .filter(({ to }) => mayOpen(to))
            .map(({ to, label, icon: Icon }) => (
              <Link key={to} to={to} onClick={onNavigate} activeOptions={{ includeSearch: false }}>
                <Icon size={18} stroke={1.7} aria-hidden />
                {label}
                {to === '/newsletter' && <UnreadCount />}
                {to === '/alerts' && <AlertCount />}
              </Link>
            ))}
        </div>
      ))}
      <div>
        <a href="/graphql" target="_blank" rel="noopener noreferrer">
          <IconBrandGraphql size={18} stroke={1.7} aria-hidden />
          GraphiQL
        </a>
      </div>
    </nav>
  );
}
