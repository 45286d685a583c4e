import { existsSync } from 'node:fs';
import { VENDOR_IDS, type VendorId } from '../server/src/domain/sources/vendors.ts';

function fileOf(vendor: VendorId): string {
  const name = vendor.toLowerCase().replaceAll('_', '-');
  const file = `${name}/${name}.ts`;
  if (existsSync(`server/src/adapters/${file}`)) return file;
  throw new Error(`${vendor} needs server/src/adapters/${file}, which exports its \`adapter\`.`);
}

/** `settings` needs the vendors' rows and may import no adapter, so the two are joined here. */
export function vendorAdaptersModule(): string {
  return `// Written by \`pnpm generate\`, from the rows of domain/sources/vendors.ts.
import type { VendorId } from '../../domain/sources/vendors.ts';
${VENDOR_IDS.map((id) => `import { adapter as ${id} } from '../${fileOf(id)}';`).join('\n')}
import type { VendorAdapter } from './vendor-adapter.ts';

export const VENDOR_ADAPTERS: Record<VendorId, VendorAdapter> = {
${VENDOR_IDS.map((id) => `  ${id},`).join('\n')}
};
`;
}
