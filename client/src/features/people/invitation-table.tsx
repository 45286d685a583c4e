import { useMemo } from 'react';
import { useInvitationRevokeMutation, type OpenInvitationFragment } from '../../api/generated.ts';
import { refusalIn } from '../../api/refusal.ts';
import { formatInstant } from '../../finance/dates.ts';
import { ROLES } from '../../finance/roles.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Nothing } from '../../ui/nothing.tsx';

function Revoke({ id, onGone }: { id: string; onGone: () => void }) {
  const [, revoke] = useInvitationRevokeMutation();
  return (
    <ConfirmButton
      label="Revoke"
      question="Revoke this invitation?"
      confirm="Revoke it"
      onConfirm={() => revoke({ input: { id } }).then(refusalIn).finally(onGone)}
    >
      Its link stops working at once.
    </ConfirmButton>
  );
}

const columnsWith = (onGone: () => void): Column<OpenInvitationFragment>[] => [
  {
    header: 'For',
    meta: { wide: true },
    cell: ({ row }) => <b style={{ overflowWrap: 'anywhere' }}>{row.original.note ?? 'No note'}</b>,
  },
  { header: 'Role', cell: ({ row }) => ROLES[row.original.role].label },
  { header: 'Expires', cell: ({ row }) => formatInstant(row.original.expiresAt) },
  {
    header: 'Actions',
    meta: { wide: true, width: '6rem' },
    cell: ({ row }) => <Revoke id={row.original.id} onGone={onGone} />,
  },
];

export function InvitationTable(props: { rows: OpenInvitationFragment[]; onGone: () => void }) {
  const { rows, onGone } = props;
  const columns = useMemo(() => columnsWith(onGone), [onGone]);
  if (rows.length === 0)
    return <Nothing>None is open. An invitation is the only way to an account.</Nothing>;
  return <DataTable label="Invitations" columns={columns} rows={rows} rowId={({ id }) => id} />;
}
