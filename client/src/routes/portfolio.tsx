import { Page } from '../ui/page.tsx';

export default function Portfolio() {
  return <Page title="Portfolio">{null}</Page>;
}
