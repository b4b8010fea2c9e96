import type { Ticks } from './acceptances.ts';
import { tickedBoxesIn } from './boxes.ts';

/** One version of our comment, as the service reports it. */
export interface Revision {
  body: string;
  editor?: string;
  /** Whether the names beside its boxes can be believed. */
  isTrusted: boolean;
}

/** Credits each ticked box to the editor who ticked it. `revisions` are oldest first. */
export async function verifyTicks(
  revisions: Revision[],
  mayAccept: (name: string) => Promise<boolean>,
): Promise<Ticks> {
  const start = revisions.findLastIndex(({ isTrusted }) => isTrusted);
  let ticked = new Map<string, { name?: string; isVerified: boolean }>();
  for (const { body, editor, isTrusted } of revisions.slice(Math.max(start, 0))) {
    const before = ticked;
    ticked = new Map(
      tickedBoxesIn(body).map(({ id, acceptedBy }) => [
        id,
        isTrusted && acceptedBy
          ? { name: acceptedBy, isVerified: true }
          : (before.get(id) ?? { name: editor, isVerified: false }),
      ]),
    );
  }
  const refused: string[] = [];
  for (const name of new Set([...ticked.values()].map(({ name, isVerified }) => !isVerified && name)))
    if (name && !(await mayAccept(name))) refused.push(name);
  const accepted = [...ticked].flatMap(([id, { name, isVerified }]) =>
    name && (isVerified || !refused.includes(name)) ? [[id, name] as const] : [],
  );
  return { accepted: new Map(accepted), refused };
}
