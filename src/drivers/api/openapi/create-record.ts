// Creates a record, and notes how to delete it at the end of the run.
import { percentDecode } from '../../../model/route-template.ts';
import { isRecord } from '../../../settings/parse-value.ts';
import { isSuccess, type Sent, statusOf } from '../call.ts';
import type { CreatedRecord } from '../created-records.ts';
import { recordsIn, scalarsOf } from '../find-records.ts';
import { valuesOf } from '../replies.ts';
import { markIn } from '../unique-values.ts';
import type { Endpoint } from './endpoints.ts';
import { type Binding, bindingOf, NO_VALUES } from './parameter-values.ts';
import { type Group, groupsOf, pathTemplate } from './paths.ts';
import type { SendOptions, Session } from './session.ts';

export function isGone({ reply }: Sent): boolean {
  return statusOf(reply) === 404 || statusOf(reply) === 410;
}

/** A request that may have created a record. */
export class Creation {
  private tracked?: CreatedRecord;
  /** What may name the record, best first. Empty unless the response shows it to be new. */
  private records: unknown[] = [];

  constructor(
    private readonly session: Session,
    private readonly creator: Endpoint,
    private readonly parent: Binding,
    readonly sent: Sent,
  ) {
    const { reply, call } = sent;
    if (!isSuccess(reply)) return;
    const { status, text, location } = reply.answer;
    const { created } = session.service;
    const mark = markIn(call.body);
    if (status === 201 || (mark && text.includes(mark)))
      this.records = [...this.recordsOf(sent), location && percentDecode(location.split('/').at(-1) ?? '')];
    const item = this.itemFor('GET') ?? this.itemFor('DELETE');
    const name = item ? session.shownPath(item.endpoint, item.binding) : `POST ${session.shownPath(creator, parent)}`;
    if (this.records.length) this.tracked = created.add({ name, remove: () => this.remove() });
    else created.keep(name, 'the answer did not show that the record is new');
  }

  bindingFor(
    endpoint: Endpoint,
    group = groupsOf(endpoint.path).at(-1) as Group,
    parent = this.parent,
  ): Binding | undefined {
    const { documents } = this.session.service;
    return this.records.map((record) => bindingOf(documents, endpoint, group, parent, record, 'created')).find(Boolean);
  }

  /** The operation with this method on the record, in its own collection or else in one of the same name. */
  itemFor(method: string): { endpoint: Endpoint; binding: Binding; isElsewhere: boolean } | undefined {
    const { paths } = this.session.service;
    const collection = pathTemplate(this.creator.path);
    const own = paths.itemsAt(collection).find((each) => each.method === method);
    const endpoint = own ?? paths.itemsNamed(collection).find((each) => each.method === method);
    const binding = endpoint && this.bindingFor(endpoint, undefined, own ? this.parent : NO_VALUES);
    return binding && { endpoint, binding, isElsewhere: !own };
  }

  async read(): Promise<Sent | undefined> {
    const item = this.itemFor('GET');
    return item && this.session.send(item.endpoint, item.binding, { fresh: true });
  }

  /** Whether the record is in a collection. One that was created elsewhere must read there with this run's mark. */
  async isIn(collection: string): Promise<boolean> {
    if (pathTemplate(this.creator.path) === collection) return true;
    if (groupsOf(this.itemFor('GET')?.endpoint.path ?? '').at(-1)?.collection !== collection) return false;
    const reply = (await this.read())?.reply;
    const mark = markIn(this.sent.call.body);
    return !!reply && !!mark && isSuccess(reply) && reply.answer.text.includes(mark);
  }

  /** The URL may take another of the record's numbers than Comber chose, and so name an older record. */
  isOther(reading: Sent | undefined): boolean {
    if (!reading || !isSuccess(reading.reply)) return false;
    const [made, read] = [this.sent, reading].map(({ reply }) => scalarsOf(valuesOf(reply), 1));
    return ['id', 'uuid', 'number'].some(
      (key) => made?.has(key) && read?.has(key) && String(made.get(key)) !== String(read.get(key)),
    );
  }

  /** An update may have changed the name by which the record is found. */
  noteUpdate(update: Sent): void {
    const mark = markIn(update.call.body);
    const item = this.itemFor('GET') ?? this.itemFor('DELETE');
    const held = this.records;
    if (!mark || !item || !isSuccess(update.reply)) return;
    this.records = this.recordsOf(update);
    if (!String(this.itemFor(item.endpoint.method)?.binding.values.at(-1)).includes(mark)) this.records = held;
  }

  noteRemoval(): void {
    if (this.tracked) this.tracked.isRemoved = true;
  }

  /** An envelope such as `{ "article": … }` has one object in it. */
  private recordsOf({ reply }: Sent): unknown[] {
    const body = valuesOf(reply);
    const inner = isRecord(body) ? Object.values(body) : [];
    return [
      body,
      isRecord(body) && body.data,
      inner.length === 1 && inner[0],
      Array.isArray(body) && body.length === 1 && recordsIn(body)[0],
    ].filter(isRecord);
  }

  private async remove(): Promise<string | undefined> {
    const item = this.itemFor('DELETE');
    if (!item) return 'no operation that Comber may use deletes it';
    const before = await this.read();
    // In another collection the same id may be another record's.
    const isOurs = before && isSuccess(before.reply) && !!markIn(before.reply.answer.text);
    if ((item.isElsewhere && !isOurs) || this.isOther(before)) return 'it could not be told from other records';
    const sent = await this.session.send(item.endpoint, item.binding, { fresh: true });
    if (isGone(sent) && !isOurs) return undefined;
    if (!isSuccess(sent.reply))
      return `${item.endpoint.name} ${statusOf(sent.reply) ? `answered ${statusOf(sent.reply)}` : 'was not answered'}`;
    const isKept = statusOf(sent.reply) !== 202 && isUnchanged(before, await this.read());
    return isKept ? `it is still there after ${item.endpoint.name}` : undefined;
  }
}

/** A record that is only marked as deleted reads differently. */
export function isUnchanged(before: Sent | undefined, after: Sent | undefined): boolean {
  return (
    !!before &&
    !!after &&
    isSuccess(before.reply) &&
    isSuccess(after.reply) &&
    before.reply.answer.text === after.reply.answer.text
  );
}

export async function createRecord(
  session: Session,
  creator: Endpoint,
  parent: Binding,
  changeBody?: SendOptions['changeBody'],
): Promise<Creation> {
  return new Creation(session, creator, parent, await session.send(creator, parent, { fresh: true, changeBody }));
}
