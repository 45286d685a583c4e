import { Drawer } from '@mantine/core';
import { Navigation } from './sidebar.tsx';

export default function PhoneMenu({ opened, onClose }: { opened: boolean; onClose: () => void }) {
  return (
    <Drawer
      opened={opened}
      onClose={onClose}
      size={260}
      title="Candor"
      closeButtonProps={{ 'aria-label': 'Close the menu' }}
    >
      <Navigation onNavigate={onClose} />
    </Drawer>
  );
}
