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

/** Marks the controls that repeat, so that they can be sampled. */
export function groupRepeats(entries: readonly { found: Found; control: Control }[]): void {
  const groups = new Map<string, { limit: number; members: Control[] }>();
  for (const { found, control } of entries) {
    for (const [name, limit] of groupsOf(found, control)) {
      const group = groups.get(name) ?? { limit, members: [] };
      groups.set(name, group);
      group.members.push(control);
    }
  }
  // The largest group that a control is in is the one that it belongs to.
  const repeating = [...groups].filter(([, { limit, members }]) => members.length > limit);
  for (const [name, { members }] of repeating.sort(([, a], [, b]) => a.members.length - b.members.length)) {
    const group = stableHash(name);
    for (const control of members) control.group = group;
  }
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
