import { useFeedRevision } from '../../api/feed.tsx';
import { useNewsroomChoicesQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';

export const useChoices = () => useRefresh(useNewsroomChoicesQuery(), useFeedRevision('NEWSROOM'));
