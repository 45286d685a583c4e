import { Button, type ButtonProps } from '@mantine/core';
import { createLink } from '@tanstack/react-router';
import type { Ref } from 'react';
import { useMayOpen } from '../api/access.tsx';

function AnchorButton(props: ButtonProps & { href?: string; ref?: Ref<HTMLAnchorElement> }) {
  const mayOpen = useMayOpen();
  return mayOpen(props.href ?? '') && <Button component="a" {...props} />;
}

/** Absent when its page is closed to the viewer's role. */
export const LinkButton = createLink(AnchorButton);
