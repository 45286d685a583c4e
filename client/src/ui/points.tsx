import classes from './ui.module.css';

export function Points({ points }: { points: readonly string[] }) {
  if (points.length === 0) return null;
  return (
    <ul className={classes.points}>
      {[...new Set(points)].map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}
