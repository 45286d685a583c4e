import { Switch } from '@mantine/core';
import { useMay } from '../../api/access.tsx';
import { errorText } from '../../api/error-text.ts';
import { useOrdersHaltMutation, type AccountStateFragment } from '../../api/generated.ts';
import { announce } from '../../ui/announcer.tsx';

/** It shows the server's answer, never the click: a halt that only looks set is worse than none. */
export function HaltSwitch({ halted, bySetting }: AccountStateFragment['halt']) {
  const [{ error }, ordersHalt] = useOrdersHaltMutation();
  const mayTrade = useMay('TRADE');

  async function set(wanted: boolean) {
    const answer = await ordersHalt({ halted: wanted });
    if (!answer.data) return announce(errorText(answer.error));
    announce(`New orders are ${answer.data.ordersHalt.halted ? 'halted' : 'allowed'}`);
  }

  return (
    <Switch
      label={<b>Halt new orders</b>}
      description={
        bySetting
          ? 'ORDERS_HALTED is on in the settings, so this cannot be lifted here.'
          : 'In both of your accounts. Open orders stand.'
      }
      error={error && `Not changed. ${errorText(error)}`}
      checked={halted}
      disabled={bySetting || !mayTrade}
      onChange={({ currentTarget }) => void set(currentTarget.checked)}
    />
  );
}
