import { ANALYST_SPECS, ANALYSTS, type Analyst } from './analysts/analyst-table.ts';
import { DEPTHS, type Depth } from './depths.ts';

export interface DepthPlan {
  analysts: readonly Analyst[];
  debate: boolean;
  judge: boolean;
}

const analystsAt = (depth: Depth) =>
  ANALYSTS.filter((name) => DEPTHS.indexOf(ANALYST_SPECS[name].fromDepth) <= DEPTHS.indexOf(depth));

export const DEPTH_PLANS: Record<Depth, DepthPlan> = {
  FAST: { analysts: analystsAt('FAST'), debate: false, judge: false },
  PRO: { analysts: analystsAt('PRO'), debate: true, judge: false },
  MAX: { analysts: analystsAt('MAX'), debate: true, judge: true },
};
