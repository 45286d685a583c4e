import { useAccountResetMutation } from '../../api/generated.ts';
import { refusalIn } from '../../api/refusal.ts';
import { announce } from '../../ui/announcer.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { useSetSearch } from '../../ui/url-state.ts';

export function ResetAccount({ simulated }: { simulated: boolean }) {
  const [, accountReset] = useAccountResetMutation();
  const setSearch = useSetSearch();

  async function reset() {
    const refusal = refusalIn(await accountReset({ simulated }));
    if (refusal !== null) return refusal;
    announce('The account was reset');
    await setSearch({ after: undefined });
    return null;
  }

  return (
    <ConfirmButton
      label="Reset the account"
      question={`Reset the account for ${simulated ? 'demo' : 'real'} symbols?`}
      confirm="Reset"
      onConfirm={reset}
    >
      Its open orders are cancelled and its positions given up. It starts again with the opening
      cash, a new ledger and a new equity curve. Your trades stay in your record. This cannot be
      undone.
    </ConfirmButton>
  );
}
