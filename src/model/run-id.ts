/** A name that sorts by time, and that no other run or file has. */
export function newRunId(startedAt = new Date().toISOString()): string {
  return `${startedAt.replace(/[-:]|\..*/g, '')}-${crypto.randomUUID().slice(0, 6)}`;
}
