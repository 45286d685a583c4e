import type { Fact } from '../facts/fact.ts';
import { correctionsOf } from '../figures/posts/corrections.ts';
import { postFigures, type PostFigure, type PostGrounds } from '../figures/posts/post-figures.ts';
import { PLATFORM_NAMES, type Platform } from './draft.ts';
import { impersonationIn } from './impersonation.ts';
import { LENGTH_LIMITS, postLength } from './length.ts';
import type { Persona } from './personas.ts';
import { labelOf, withLabel } from './post.ts';

export type ObstacleKind =
  'TOO_LONG' | 'UNSUPPORTED_FIGURE' | 'WRONG_DIRECTION' | 'MISSING_LABEL' | 'IMPERSONATION';

/** One reason why a post cannot be approved. */
export interface Obstacle {
  kind: ObstacleKind;
  message: string;
  /** The words at fault, by UTF-16 offsets. Null when it is about the whole text. */
  start: number | null;
  end: number | null;
  text: string | null;
  nearestFact: Fact | null;
  /** What clears it, in place of `text`. */
  replacement: string | null;
}

export interface CheckTerms extends PostGrounds {
  platform: Platform;
  persona: Persona;
}

export interface PostCheck {
  /** With the label, whether or not the text has it yet. */
  length: number;
  figures: PostFigure[];
  obstacles: Obstacle[];
}

const NO_OFFER = { nearestFact: null, replacement: null };
const WHOLE_TEXT = { ...NO_OFFER, start: null, end: null, text: null };

export function checkPost(content: string, terms: CheckTerms): PostCheck {
  const { platform, persona, facts } = terms;
  const { symbol } = terms.move.instrument;
  const labelled = withLabel(content, { platform, persona, symbol });
  const length = postLength(platform, labelled);
  const limit = LENGTH_LIMITS[platform];
  const figures = postFigures(content, terms);
  const posing = impersonationIn(content, persona, facts);
  const found: (Obstacle | false)[] = [
    length > limit && {
      ...WHOLE_TEXT,
      kind: 'TOO_LONG',
      message: `It is too long for ${PLATFORM_NAMES[platform]}: it counts as ${length}, and the limit is ${limit}.`,
    },
    ...correctionsOf(content, figures, terms).map(({ fault, ...correction }): Obstacle => ({
      ...correction,
      kind: fault === 'DIRECTION' ? 'WRONG_DIRECTION' : 'UNSUPPORTED_FIGURE',
    })),
    labelled !== content && {
      ...WHOLE_TEXT,
      kind: 'MISSING_LABEL',
      message: `The label ${labelOf(persona, symbol)} is missing. Saving the text puts it back.`,
    },
    posing !== null && {
      ...NO_OFFER,
      ...posing,
      kind: 'IMPERSONATION',
      message: `“${posing.text}” presents the post as a real person’s statement or endorsement.`,
    },
  ];
  return { length, figures, obstacles: found.filter((obstacle) => obstacle !== false) };
}

export function obstaclesOf(content: string, terms: CheckTerms): Obstacle[] {
  return checkPost(content, terms).obstacles;
}
