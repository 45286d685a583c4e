import { IconBrandGraphql } from '@tabler/icons-react';
import { Link, useLocation } from '@tanstack/react-router';
import { useMayOpen } from '../api/access.tsx';
import { UnreadCount } from '../features/newsletter/unread-count.tsx';
import { AlertCount } from '../features/theses/alert-count.tsx';
import { PORTALS, type Section } from './portals.ts';
import classes from './shell.module.css';

export function Brand() {
  return (
    <Link to="/" className={classes.brand}>
      <img src="/favicon.svg" alt="" width={26} height={26} />
      Candor
    </Link>
  );
}

interface Props {
  onNavigate?: () => void;
}

function SectionLink({ label, icon, pages, namedAfterPage, onNavigate }: Section & Props) {
  const mayOpen = useMayOpen();
  const here = useLocation({ select: ({ pathname }) => `/${pathname.split('/')[1]}` });
  const first = pages.find((page) => mayOpen(page.to));
  if (!first) return null;
  const { to } = first;
  const { label: name, icon: Icon } = namedAfterPage ? first : { label, icon };
  return (
    <Link
      to={to}
      onClick={onNavigate}
      activeOptions={{ includeSearch: false }}
      aria-current={pages.some((page) => page.to === here) || undefined}
    >
      <Icon size={18} stroke={1.7} aria-hidden />
      {name}
      {to === '/newsletter' && <UnreadCount />}
      {to === '/alerts' && <AlertCount />}
    </Link>
  );
}

export function Navigation({ onNavigate }: Props) {
  return (
    <nav className={classes.navigation} aria-label="Portals">
      {PORTALS.map((portal) => (
        <div key={portal.name}>
          <p>{portal.name}</p>
          {portal.sections.map((section) => (
            <SectionLink key={section.label} {...section} onNavigate={onNavigate} />
          ))}
          {portal === PORTALS.at(-1) && (
            <a href="/graphql" target="_blank" rel="noopener noreferrer">
              <IconBrandGraphql size={18} stroke={1.7} aria-hidden />
              GraphiQL
            </a>
          )}
        </div>
      ))}
    </nav>
  );
}
