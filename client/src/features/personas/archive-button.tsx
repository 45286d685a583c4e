import {
  usePersonaArchiveMutation,
  usePersonaRestoreMutation,
  type PersonaDetailFragment,
} from '../../api/generated.ts';
import type { useAttempt } from '../../api/use-attempt.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';

interface Props extends Pick<ReturnType<typeof useAttempt>, 'attempt' | 'busy'> {
  persona: PersonaDetailFragment;
}

export function ArchiveButton({ persona: { key, name, archived }, attempt, busy }: Props) {
  const [, archive] = usePersonaArchiveMutation();
  const [, restore] = usePersonaRestoreMutation();

  async function toggle() {
    if (await attempt(() => (archived ? restore : archive)({ key })))
      announce(`${name} was ${archived ? 'restored' : 'archived'}`);
  }

  return (
    <BusyButton busy={busy} onClick={() => void toggle()}>
      {archived ? 'Restore' : 'Archive'}
    </BusyButton>
  );
}
