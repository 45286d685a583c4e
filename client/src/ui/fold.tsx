import { Box, UnstyledButton } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import classes from './ui.module.css';
import { listIn, listParameter, useSetSearch } from './url-state.ts';

export function FoldButton(props: { label: string; open: boolean; onClick: () => void }) {
  return (
    <UnstyledButton className={classes.fold} aria-expanded={props.open} onClick={props.onClick}>
      <IconChevronRight size={15} aria-hidden />
      {props.label}
    </UnstyledButton>
  );
}

/** Detail one click away. The URL lists the open ones by `name`, so a link shows what its sender saw. */
export function Fold({
  name,
  label,
  children,
}: {
  name: string;
  label: string;
  children: ReactNode;
}) {
  const names = listIn(useSearch({ strict: false }).open);
  const setSearch = useSetSearch();
  const open = names.includes(name);
  const toggled = open ? names.filter((other) => other !== name) : [...names, name];
  return (
    <div>
      <FoldButton
        label={label}
        open={open}
        onClick={() => void setSearch({ open: listParameter(toggled) })}
      />
      {open && <Box mt="xs">{children}</Box>}
    </div>
  );
}
