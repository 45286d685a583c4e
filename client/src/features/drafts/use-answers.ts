import { useMap } from '@mantine/hooks';
import { useLayoutEffect, useRef } from 'react';
import type { PostFragment } from '../../api/generated.ts';

/**
 * The cache does not update a list while it is being read again, and the next key may come sooner.
 * So a change's answer stands in for the listed draft until that has changed too.
 */
export function useAnswers(listed: PostFragment[]) {
  const answers = useMap<string, { answer: PostFragment; replaces: PostFragment | undefined }>();
  const onScreen = useRef(listed);
  useLayoutEffect(() => {
    onScreen.current = listed;
  });
  return {
    record: (answer: PostFragment) => {
      const replaces = onScreen.current.find(({ id }) => id === answer.id);
      answers.set(answer.id, { answer, replaces });
    },
    latest: (draft: PostFragment): PostFragment => {
      const { answer = draft, replaces } = answers.get(draft.id) ?? {};
      return replaces === draft || answer.revision > draft.revision ? answer : draft;
    },
  };
}
