import { BINDING, type Note } from './protocol.ts';

// Pages replace these, and old libraries give arrays a toJSON.
const { stringify } = JSON;
const scope = globalThis as unknown as Record<string, ((payload: string) => void) | undefined>;

export function sendNote(note: Note): void {
  scope[BINDING]?.(stringify(note));
}
