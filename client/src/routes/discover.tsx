import { type ComponentProps } from 'react';
import { Needs } from '../api/access.tsx';
import { Discover } from '../features/discovery/discover.tsx';
import { AnalyzeTop } from '../features/start/analyze-top.tsx';
import { Page } from '../ui/page.tsx';

function Offer(props: ComponentProps<typeof AnalyzeTop>) {
  return (
    <Needs scope="RESEARCH">
      <AnalyzeTop {...props} />
    </Needs>
  );
}

export default function DiscoverPage() {
  return (
    <Page
      title="Discover"
      lead="US-listed companies worth 1 to 50 billion USD, with growing revenue and liquid shares, ranked by momentum."
    >
      <Discover Offer={Offer} />
    </Page>
  );
}
