export type ErrorCode =
  | 'bad-input'
  | 'no-browser'
  | 'no-device'
  | 'desktop-accessibility-unavailable'
  | 'unreachable'
  | 'login-wall'
  | 'login-lost'
  | 'login-failed'
  | 'step-failed'
  | 'blocked-start'
  | 'interrupted'
  | 'nothing-tested'
  | 'bad-merge'
  | 'not-written'
  | 'internal';

/** Our own failure, as plain data. A fault of the tested app is a finding instead. */
export interface Failure {
  code: ErrorCode;
  /** Names the cause and the fix. */
  message: string;
}

export class ComberError extends Error implements Failure {
  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function refuse(message: string): never {
  throw new ComberError('bad-input', message);
}

export function toFailure(thrown: unknown): Failure {
  return {
    code: thrown instanceof ComberError ? thrown.code : 'internal',
    message: thrown instanceof Error ? thrown.message : String(thrown),
  };
}
