import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import helmet from 'helmet';

const SELF = "'self'";
const NONE = "'none'";

/** Only the app's own files run, and nothing is fetched from elsewhere. */
export const APP_POLICY = {
  defaultSrc: [NONE],
  scriptSrc: [SELF],
  // Mantine and the charts write style elements.
  styleSrc: [SELF, "'unsafe-inline'"],
  imgSrc: [SELF, 'data:'],
  fontSrc: [SELF],
  connectSrc: [SELF],
  baseUri: [NONE],
  formAction: [SELF],
  frameAncestors: [NONE],
};

/** For what is no page. */
export const DATA_POLICY = { defaultSrc: [NONE], frameAncestors: [NONE] };

export type Policy = Record<string, string[]>;

/** Helmet's headers, worked out once. HSTS is only for a server that is reached over https. */
export function securityHeaders(policy: Policy, https: boolean): (to: ServerResponse) => void {
  const request = new IncomingMessage(new Socket());
  const sample = new ServerResponse(request);
  helmet({
    contentSecurityPolicy: { useDefaults: false, directives: policy },
    // The names below the public one may not be this operator's to bind.
    strictTransportSecurity: https && { includeSubDomains: false },
    // Under helmet's no-referrer, a beacon's Origin is "null", which the guard refuses.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    // These concern only Internet Explorer and Flash.
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  })(request, sample, (error) => {
    if (error) throw new Error('The content policy is malformed', { cause: error });
  });
  const headers = Object.entries(sample.getHeaders());
  return (response) => {
    for (const [name, value] of headers) response.setHeader(name, String(value));
  };
}
