import '@mantine/core/styles.css';
import '../ui/global.css';
import { MantineProvider } from '@mantine/core';
import { RouterProvider } from '@tanstack/react-router';
import { createRoot } from 'react-dom/client';
import { SessionProvider } from '../api/session.tsx';
import { cssVariables, theme } from '../ui/theme.ts';
import { router } from './router.ts';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root');
createRoot(root).render(
  <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
    <SessionProvider>
      <RouterProvider router={router} />
    </SessionProvider>
  </MantineProvider>,
);
