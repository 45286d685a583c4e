import { colorOf } from '../../ui/theme.ts';
import classes from './newsletter.module.css';

const [WIDTH, HEIGHT, MARGIN] = [160, 48, 3];

/** The closes that led up to a move, with the move itself in colour. */
export function SmallChart({ closes, rose }: { closes: number[]; rose: boolean }) {
  if (closes.length < 2) return null;
  const [low, high] = [Math.min(...closes), Math.max(...closes)];
  const points = closes.map((close, index) => {
    const depth = high > low ? (high - close) / (high - low) : 0.5;
    const across = index / (closes.length - 1);
    return [MARGIN + across * (WIDTH - 2 * MARGIN), MARGIN + depth * (HEIGHT - 2 * MARGIN)].join();
  });
  return (
    <svg
      className={classes.chart}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      color={colorOf(rose ? 'gain' : 'loss')}
    >
      <title>{`The last ${closes.length} closes, which end with this ${rose ? 'rise' : 'fall'}`}</title>
      <polyline points={points.slice(0, -1).join(' ')} />
      <polyline points={points.slice(-2).join(' ')} />
    </svg>
  );
}
