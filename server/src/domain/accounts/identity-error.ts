import { ExpectedError } from '../failures/refusals.ts';

const STATUS_OF_CODE = {
  INVALID_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  RATE_LIMITED: 429,
};

/** A request that cannot act as anyone, or not as whom it asks. */
export class IdentityError extends ExpectedError {
  readonly code: keyof typeof STATUS_OF_CODE;
  readonly status: number;

  constructor(message: string, code: keyof typeof STATUS_OF_CODE = 'UNAUTHENTICATED') {
    super(message);
    this.code = code;
    this.status = STATUS_OF_CODE[code];
  }
}
