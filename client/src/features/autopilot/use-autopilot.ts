import { useFeedRevision } from '../../api/feed.tsx';
import {
  useAutopilotQuery,
  useAutopilotSessionsQuery,
  type AutopilotSessionsQueryVariables,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { useKept } from '../../api/use-kept.ts';

export function useAutopilot(ticks = 0) {
  const revision = useFeedRevision('AUTOPILOT', 'AUTOPILOT_SESSION');
  return useKept(useRefresh(useAutopilotQuery(), revision + ticks));
}

export const useSessions = (variables: AutopilotSessionsQueryVariables) =>
  useRefresh(useAutopilotSessionsQuery({ variables }), useFeedRevision('AUTOPILOT_SESSION'));
