import { groupBy } from '../../model/group-by.ts';
import type { LeftRecord } from '../../model/operation-records.ts';

export interface CreatedRecord {
  /** Its URL's path where that is known, else the request that made it. */
  name: string;
  /** Gives the reason if it is still there. */
  remove(): Promise<string | undefined>;
  isRemoved?: boolean;
}

const depthOf = ({ name }: CreatedRecord): number => name.split('/').length;

/** The records that a run has created, to be deleted at its end. */
export class CreatedRecords {
  private readonly all: CreatedRecord[] = [];
  private readonly reasons = new Map<CreatedRecord, string>();

  add(record: CreatedRecord): CreatedRecord {
    this.all.push(record);
    return record;
  }

  /** For one that no known request deletes. */
  keep(name: string, why: string): void {
    this.add({ name, remove: async () => why });
  }

  /** Children go first. A record that another one refers to gets a second try. */
  async cleanUp(): Promise<LeftRecord[]> {
    const fresh = this.all.filter((record) => !this.reasons.has(record));
    const levels = [...groupBy(fresh, (record) => [depthOf(record)])].sort(([a], [b]) => b - a);
    for (const [, level] of [...levels, ...levels])
      await Promise.all(level.filter(({ isRemoved }) => !isRemoved).map((record) => this.remove(record)));
    const removed = this.all.filter(({ isRemoved }) => isRemoved).map(({ name }) => `${name}/`);
    return this.all
      .filter(({ name, isRemoved }) => !isRemoved && !removed.some((parent) => name.includes(parent)))
      .map((record) => ({ record: record.name, why: this.reasons.get(record) ?? '' }));
  }

  private async remove(record: CreatedRecord): Promise<void> {
    const why = await record.remove().catch(() => 'the server could not be reached');
    record.isRemoved = !why;
    this.reasons.set(record, why ?? '');
  }
}
