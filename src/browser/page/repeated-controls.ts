import type { Control } from '../../model/control.ts';
import { stableHash } from '../../model/hash.ts';
import { isGesture } from '../../model/step.ts';
import { folded, linkTarget } from './control-position.ts';
import { firstText } from './dom.ts';
import type { Found } from './scan.ts';

/** Up to these sizes, a set of like controls is more likely a set of features than a list of records. */
const MAX_NUMBERED = 12;
const MAX_CARDS = 8;
const MAX_NAMED_ROWS = 25;
const MAX_OPTIONS = 12;
const MAX_DRAGS = 3;

interface Member {
  found: Found;
  control: Control;
}

interface Group {
  name: string;
  limit: number;
  id?: string;
  /** The call of `groupRepeats` that `size` and `order` are from. */
  pass: number;
  size: number;
  order: number;
}

/** Bounds the cache, as a feed brings new names for ever. */
const MAX_GROUPS = 100_000;

const groupsByName = new Map<string, Group>();
let keptGroups = new WeakMap<Member, Group[]>();
let pass = 0;

/** The groups that a control may belong to. */
function candidatesOf(member: Member): Group[] {
  const kept = keptGroups.get(member);
  if (kept) return kept;
  const groups = groupsOf(member.found, member.control).map(([name, limit]) => {
    const group = groupsByName.get(name) ?? { name, limit, pass: 0, size: 0, order: 0 };
    groupsByName.set(name, group);
    if (group.pass !== pass) group.limit = limit;
    return group;
  });
  if (member.found.isKept) keptGroups.set(member, groups);
  return groups;
}

/** Marks the controls that repeat, so that they can be sampled. A control whose group changes is replaced by a copy. */
export function groupRepeats(members: readonly Member[]): void {
  if (groupsByName.size > MAX_GROUPS) {
    groupsByName.clear();
    keptGroups = new WeakMap();
  }
  pass++;
  let order = 0;
  const candidates = members.map((member) => {
    const groups = candidatesOf(member);
    for (const group of groups) {
      if (group.pass !== pass) {
        group.pass = pass;
        group.order = order++;
        group.size = 0;
      }
      group.size++;
    }
    return groups;
  });
  members.forEach((member, index) => {
    // The largest group that a control is in is the one that it belongs to.
    let largest: Group | undefined;
    for (const group of candidates[index] as Group[])
      if (group.size > group.limit && (!largest || (group.size - largest.size || group.order - largest.order) > 0))
        largest = group;
    if (largest) largest.id ??= stableHash(largest.name);
    if (member.control.group !== largest?.id) member.control = { ...member.control, group: largest?.id };
  });
}

function groupsOf({ element, position, kind }: Found, control: Control): [name: string, limit: number][] {
  if (isGesture(control.action)) {
    const like = `${control.action} ${control.role} ${element.localName} ${element.classList[0]}`;
    const limit = kind === 'drag' ? MAX_DRAGS : position.row?.isDeclared ? 1 : MAX_CARDS;
    return [[kind === 'keys' ? `${like} ${control.value}` : like, limit]];
  }
  if (control.role === 'option' && element.localName === 'select')
    return [[`options ${position.frame} ${control.labels.at(-1)}`, MAX_OPTIONS]];
  if (
    position.inMenu ||
    kind === 'opaque' ||
    (kind === 'scroller' && control.purpose !== 'advances') ||
    control.field ||
    /^(tab|menuitem)/.test(control.role)
  )
    return [];
  const { row } = position;
  const what = `${control.action} ${control.role}`;
  const groups: [string, number][] = [];
  if (control.href) {
    const target = linkTarget(element);
    // Plain links cost nothing here, and their pages are sampled by template.
    if (control.action !== 'follow' && target) groups.push([`link ${position.frame} ${target}`, MAX_CARDS]);
    const isRecord = row && row.element.textContent?.trim() !== element.textContent?.trim();
    if (isRecord) groups.push([`${row.list} ${what} ${target.replace(/[^/]*$/, '')}`, MAX_NAMED_ROWS]);
    return groups;
  }
  const near = `${position.frame} ${position.caption} ${what}`;
  groups.push(
    [`${near} =${control.name}`, control.name ? 1 : MAX_NUMBERED],
    [`${near} ~${folded(control.name)}`, MAX_NUMBERED],
  );
  if (!row) return groups;
  const column = `${row.list} ${what} ${element.getAttribute('class')}`;
  const shape = control.name ? '' : element.firstElementChild?.getAttribute('class');
  // Names such as "Edit Tulips" differ only by their row's record.
  const record = firstText(row.element);
  const name = control.name.length > record.length && record ? control.name.replace(record, '') : control.name;
  groups.push([`${column} ${shape} =${folded(name)}`, row.isDeclared ? 1 : MAX_CARDS]);
  const isNamedByRow = record && control.name.startsWith(record);
  if (row.isDeclared && isNamedByRow) groups.push([column, MAX_NAMED_ROWS]);
  return groups;
}
