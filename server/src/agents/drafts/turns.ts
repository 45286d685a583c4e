export interface Turn {
  say(text: string): void;
  end(): void;
}

/**
 * Writers work side by side but share one stream of text, where their words would be shuffled
 * together. So each takes a turn: the earliest that is still writing is heard, and the rest are held.
 */
export function takingTurns(onText: (text: string) => void): () => Turn {
  const queue: { held: string; ended: boolean }[] = [];
  const flush = () => {
    for (let turn = queue[0]; turn; turn = queue[0]) {
      if (turn.held !== '') onText(turn.held);
      turn.held = '';
      if (!turn.ended) return;
      queue.shift();
    }
  };
  return () => {
    const turn = { held: '', ended: false };
    queue.push(turn);
    return {
      say(text) {
        turn.held += text;
        flush();
      },
      end() {
        turn.ended = true;
        flush();
      },
    };
  };
}
