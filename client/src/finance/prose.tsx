import { IconAlertTriangle } from '@tabler/icons-react';
import { Fragment } from 'react';
import type { FigureFragment } from '../api/generated.ts';
import { PopUp } from '../ui/pop-up.tsx';
import shared from '../ui/ui.module.css';
import { FigureBasis } from './prose-fact.tsx';
import classes from './prose.module.css';

function standingOf({ fact }: FigureFragment) {
  if (!fact) return 'unsupported';
  return fact.topic === 'PROPOSAL' ? 'proposal' : 'supported';
}

function Figure({ figure }: { figure: FigureFragment }) {
  const standing = standingOf(figure);
  const opener = (toggle: () => void) => (
    <button
      type="button"
      className={classes.figure}
      data-standing={standing}
      aria-label={standing === 'supported' ? undefined : `${figure.text} (${standing})`}
      onClick={toggle}
    >
      {figure.text}
      {standing === 'unsupported' && <IconAlertTriangle size="0.95em" aria-hidden />}
    </button>
  );
  return (
    <PopUp opener={opener} width={280} withArrow>
      <FigureBasis figure={figure} />
    </PopUp>
  );
}

interface Props {
  text: string;
  /** Of the whole report, decision or draft; `field` picks out those of this text. */
  figures: readonly FigureFragment[];
  field: string;
}

/** An agent's words, in which each figure opens its fact or is marked. It goes inside a paragraph. */
export function Prose({ text, figures, field }: Props) {
  // A cached figure can outlive the text that it was found in.
  const own = figures.filter(
    (figure) => figure.field === field && text.slice(figure.start, figure.end) === figure.text,
  );
  return (
    <>
      {own.map((figure, index) => (
        <Fragment key={figure.start}>
          {text.slice(own[index - 1]?.end ?? 0, figure.start)}
          <Figure figure={figure} />
        </Fragment>
      ))}
      {text.slice(own.at(-1)?.end ?? 0)}
    </>
  );
}

/** A list whose items are the fields `field.0`, `field.1` and so on. */
export function ProsePoints({
  points,
  figures,
  field,
}: Omit<Props, 'text'> & { points: readonly string[] }) {
  if (points.length === 0) return null;
  return (
    <ul className={shared.points}>
      {[...new Set(points)].map((point) => (
        <li key={point}>
          <Prose text={point} figures={figures} field={`${field}.${points.indexOf(point)}`} />
        </li>
      ))}
    </ul>
  );
}
