import { SetupError } from '../domain/failures/setup-error.ts';
import { isLoopback } from '../domain/network/loopback.ts';
import { FIELDS } from './fields.ts';
import type { Settings } from './settings.ts';

export interface SignIn {
  required: boolean;
  /** The address that the server listens on. */
  host: string;
  publicUrl: URL | null;
}

/** Throws `SetupError` when sign-in is turned off on a server that others can reach. */
export function signInOf(settings: Settings): SignIn {
  const [host, publicUrl] = [settings.get(FIELDS.host), settings.get(FIELDS.publicUrl)];
  const exposed = publicUrl !== null || !isLoopback(host);
  const asked = settings.get(FIELDS.signIn);
  if (exposed && asked === false) {
    const cause = publicUrl === null ? FIELDS.host.name : FIELDS.publicUrl.name;
    throw new SetupError(
      `SIGN_IN cannot be false with this ${cause}: whoever reached the server would be its owner. Unset SIGN_IN or ${cause}.`,
    );
  }
  return { required: asked ?? exposed, host, publicUrl: publicUrl ? new URL(publicUrl) : null };
}
