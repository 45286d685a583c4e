import { errorText } from '../../api/error-text.ts';
import {
  usePersonaArchiveMutation,
  usePersonaRestoreMutation,
  type PersonaDetailFragment,
} from '../../api/generated.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';

interface Props {
  persona: PersonaDetailFragment;
  onProblem: (message: string) => void;
}

export function ArchiveButton({ persona: { key, name, archived }, onProblem }: Props) {
  const [archiving, archive] = usePersonaArchiveMutation();
  const [restoring, restore] = usePersonaRestoreMutation();

  async function toggle() {
    const { data, error } = await (archived ? restore : archive)({ key });
    const result = data?.result;
    if (result?.__typename === 'Persona')
      announce(`${name} was ${archived ? 'restored' : 'archived'}`);
    else onProblem(result?.message ?? errorText(error));
  }

  return (
    <BusyButton busy={archiving.fetching || restoring.fetching} onClick={() => void toggle()}>
      {archived ? 'Restore' : 'Archive'}
    </BusyButton>
  );
}
