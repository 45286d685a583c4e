import { Text } from '@mantine/core';
import { useChatQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Conversation } from './conversation.tsx';

const SUGGESTIONS = ['Why this call?', 'What are the risks?', 'What would change your mind?'];

export function ManagerChat({ decisionId }: { decisionId: string }) {
  const query = useRefresh(useChatQuery({ variables: { id: decisionId } }));
  return (
    <Panel title="Ask the manager" hint="Replies draw only on what this run knew.">
      <Loaded query={query} what="the chat" height={80}>
        {({ node }) => {
          if (node?.__typename !== 'Decision' || node.id !== decisionId) return null;
          return node.run.incognito ? (
            <Text size="sm">
              There is no chat here: a chat is saved with its decision, and an incognito run stores
              nothing.
            </Text>
          ) : (
            <Conversation
              key={node.id}
              decisionId={node.id}
              saved={node.chat.nodes.toReversed()}
              suggestions={SUGGESTIONS}
              placeholder="Ask about this decision"
            />
          );
        }}
      </Loaded>
    </Panel>
  );
}
