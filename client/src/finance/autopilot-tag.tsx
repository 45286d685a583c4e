import { Link } from '@tanstack/react-router';
import { Tag } from '../ui/tag.tsx';

/** Marks an order or a run as the autopilot's, and leads to its session. */
export function AutopilotTag({ session }: { session: { id: string } | null }) {
  return (
    session && (
      <Link to="/autopilot/$id" params={{ id: session.id }}>
        <Tag label="Autopilot" tone="accent" title="Open the session that started it" />
      </Link>
    )
  );
}
