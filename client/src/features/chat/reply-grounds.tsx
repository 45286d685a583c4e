import { Box, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ChatLineFragment } from '../../api/generated.ts';
import { CitedTrades } from '../../finance/cited-trades.tsx';
import { formatInstant } from '../../finance/dates.ts';
import { counted } from '../../finance/vocabulary.ts';
import { Fold } from '../../ui/fold.tsx';
import { colorOf } from '../../ui/theme.ts';
import shared from '../../ui/ui.module.css';

const SOUGHT_CHARACTERS = 120;

/** What a reply of the coach rests on, besides its figures. */
export function ReplyGrounds({ reply }: { reply: ChatLineFragment }) {
  const { id, trades, memories, memoryProblem } = reply;
  const count = counted(memories.length, 'memory', 'memories');
  return (
    <>
      <CitedTrades trades={trades} />
      {memories.length > 0 && (
        <Box fz="xs" mt={4}>
          <Fold name={id} label={`Drew on ${count}`}>
            <ul className={shared.points}>
              {memories.map((memory) => (
                <li key={memory.id}>
                  <Link
                    to="/memory"
                    style={{ textDecoration: 'underline' }}
                    search={{ search: memory.occasion.slice(0, SOUGHT_CHARACTERS) }}
                  >
                    {formatInstant(memory.at)}
                  </Link>
                  : {memory.occasion}
                </li>
              ))}
            </ul>
          </Fold>
        </Box>
      )}
      {memoryProblem && (
        <Text size="xs" c={colorOf('amber')} mt={4}>
          {memoryProblem} For this reply, memories were searched by their words alone.
        </Text>
      )}
    </>
  );
}
