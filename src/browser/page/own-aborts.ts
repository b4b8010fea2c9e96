import { sendNote } from './send-note.ts';

/** Whether a fetch was rejected because the app aborted it. An abort may give any reason, which is then reported. */
export function isOwnAbort(error: Partial<Error> | undefined, signal: AbortSignal | null | undefined): boolean {
  if (error?.name === 'AbortError') return true;
  // A timeout is the server's fault.
  if (!signal?.aborted || error !== signal.reason || error?.name === 'TimeoutError') return false;
  const reason = typeof error === 'string' ? error : error?.message;
  if (reason) sendNote({ type: 'aborted', reason });
  return true;
}
