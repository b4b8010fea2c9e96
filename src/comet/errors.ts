import { ComberError, toFailure } from '../model/errors.ts';

/** An error as it is sent over the daemon's socket. Further members are the error's own details. */
export interface WireError {
  name: string;
  code: string;
  message: string;
}

export class BridgeError extends Error {
  override name = 'BridgeError';

  constructor(
    readonly code:
      | 'BAD_INPUT'
      | 'BLOCKED'
      | 'NO_BROWSER'
      | 'NO_TAB'
      | 'TIMEOUT'
      | 'FAILED'
      | 'DISCONNECTED'
      | 'ABORTED',
    message: string,
  ) {
    super(message);
  }
}

export function refuse(message: string): never {
  throw new BridgeError('BAD_INPUT', message);
}

export function tabClosed(): BridgeError {
  return new BridgeError('NO_TAB', 'The tab or the browser was closed.');
}

interface OwnershipViolation {
  agentId: string | null;
  taskThreadId: string | null;
  /** Without its query and fragment. */
  pageUrl: string;
  action: string;
}

export class OwnershipError extends Error {
  override name = 'OwnershipError';
  readonly code = 'OWNERSHIP_VIOLATION';
  declare agentId: OwnershipViolation['agentId'];
  declare taskThreadId: OwnershipViolation['taskThreadId'];
  declare pageUrl: string;
  declare action: string;

  constructor({ agentId, taskThreadId, pageUrl, action }: OwnershipViolation) {
    const bare = URL.canParse(pageUrl) ? pageUrl.replace(/[?#].*/s, '').replace(/(?<=\/\/)[^/]*@/, '') : pageUrl;
    const who = agentId ?? taskThreadId ?? 'A caller with no identity';
    super(`${who} does not own the tab at ${bare}, so ${action} is refused. Use a tab of your own.`);
    Object.assign(this, { agentId, taskThreadId, pageUrl: bare, action });
  }
}

export function toWire(error: unknown): WireError {
  const { message } = toFailure(error);
  if (error instanceof BridgeError || error instanceof OwnershipError) return { ...error, message };
  const known: Record<string, string> = {
    'bad-input': 'BAD_INPUT',
    'no-browser': 'NO_BROWSER',
    interrupted: 'ABORTED',
  };
  return { name: 'BridgeError', code: (error instanceof ComberError && known[error.code]) || 'FAILED', message };
}

export function fromWire(error: WireError): BridgeError | OwnershipError {
  if (error.code === 'OWNERSHIP_VIOLATION') return new OwnershipError(error as unknown as OwnershipViolation);
  return new BridgeError(error.code as BridgeError['code'], error.message);
}
