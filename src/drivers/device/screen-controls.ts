// Converts a platform's UI tree to the engine's controls.
import type { Control, ControlPurpose, Snapshot } from '../../model/control.ts';
import { valueForField } from '../../model/field-values.ts';
import { groupBy } from '../../model/group-by.ts';
import { stableHash } from '../../model/hash.ts';
import type { Refusal } from '../../model/ledger.ts';
import { keysOf, type LocatedControl, stableName } from './control-keys.ts';
import { purposeOfName } from './control-names.ts';
import { type Layer, nodesOf, type Role, TAPPED, type UiNode } from './device.ts';

const USED = new Set<Role>([...TAPPED, 'textbox', 'slider', 'opaque']);
const LABELLED_FROM_OUTSIDE = new Set<Role>(['textbox', 'slider', 'switch', 'checkbox', 'select']);
const LONGEST_NAME = 120;
/** A list with more rows than this holds records, not a menu of features. */
const LONGEST_MENU = 12;
const LARGEST_FORM = 12;

/** What is in view, with the node of each control. */
export interface DeviceScreen {
  snapshot: Snapshot;
  nodes: Map<string, UiNode>;
  top?: Layer;
}

interface FoundControl extends LocatedControl {
  labels: string[];
  ancestors: UiNode[];
  scrolls?: boolean;
}

const tidy = (text = ''): string => text.replace(/\s+/g, ' ').trim().slice(0, LONGEST_NAME);

function textsIn({ children }: UiNode): string[] {
  return children.flatMap((child) => (USED.has(child.role) ? [] : [tidy(child.name), ...textsIn(child)]));
}

/** As `Snapshot.text`. */
function linesIn(node: UiNode, list?: string): string[] {
  if (USED.has(node.role)) return [];
  const text = node.role === 'text' ? tidy(node.name) : '';
  const inner = node.children.flatMap((child) => linesIn(child, node.role === 'list' ? tidy(node.name) : list));
  return text ? [list === undefined ? text : `${text}\t${list}`, ...inner] : inner;
}

function find({ kind, name, root }: Layer): FoundControl[] {
  const found: FoundControl[] = [];
  let textBefore = '';
  function visit(node: UiNode, place: string, ancestors: UiNode[]): void {
    const isInList = ancestors.some(({ role }) => role === 'list');
    if (USED.has(node.role)) {
      const own = [tidy(node.name), ...textsIn(node), ...(node.hints ?? []).map(tidy)].filter(Boolean);
      // The text beside a switch says what it does, even where the switch has a name such as "Off".
      const beside = LABELLED_FROM_OUTSIDE.has(node.role) && (!own.length || node.role === 'switch') && textBefore;
      const names = beside ? [...own, beside] : own;
      // An id can show that a control is harmful, but not that it is harmless.
      const labels = node.id && /[\p{L}\p{N}]/u.test(names.join('')) ? [...names, node.id.replace(/.*\//, '')] : names;
      found.push({ node, name: names[0] ?? '', labels, place, isInList, ancestors });
      textBefore = '';
    } else if (node.role === 'text' && node.name) textBefore = tidy(node.name);
    if (node.scrollable)
      found.push({
        node,
        name: tidy(node.name),
        labels: [],
        place: `${place} scroll`,
        isInList,
        ancestors,
        scrolls: true,
      });
    const mark = node.id ?? (node.role === 'tab' || node.role === 'item' ? stableName(node.name) : '');
    for (const child of node.children) visit(child, mark ? `${place}/${mark}` : place, [...ancestors, node]);
  }
  visit(root, `${kind} ${stableName(name)}`, []);
  return found;
}

/** Rows are sampled where they look like records: there are many, or they hold numbers. */
function groupOf({ node, name, labels, ancestors }: FoundControl): string | undefined {
  const list = ancestors.findLast(({ role }) => role === 'list');
  if (!list) return undefined;
  const row = ancestors[ancestors.indexOf(list) + 1] ?? node;
  const hasNumbers = nodesOf(row).some((part) => /\d/.test(part.name ?? ''));
  if (list.children.length <= LONGEST_MENU && !hasNumbers) return undefined;
  const column = row === node || node.role === 'item' || !labels.length ? '' : (node.id ?? stableName(name));
  return [ancestors.indexOf(list), list.id, stableName(list.name), node.role, column].join(' ');
}

/** A form is the smallest box that holds a field and a button, if it is small. */
function formsAmong(found: FoundControl[]): Map<FoundControl, number> {
  const forms = new Map<FoundControl, number>();
  const parts = found.filter(({ node, scrolls }) => !scrolls && (node.role === 'textbox' || node.role === 'button'));
  const contents = groupBy(parts, ({ ancestors }) => ancestors);
  const withButton = new Set(parts.flatMap(({ node, ancestors }) => (node.role === 'button' ? ancestors : [])));
  for (const [index, field] of parts.entries()) {
    if (field.node.role !== 'textbox' || forms.has(field)) continue;
    const box = field.ancestors.findLast((each) => withButton.has(each));
    const members = (box && contents.get(box)) ?? [];
    if (members.length <= LARGEST_FORM) for (const member of members) if (!forms.has(member)) forms.set(member, index);
  }
  return forms;
}

function purposeOf({ node, name }: FoundControl): ControlPurpose | undefined {
  if (node.goesBack) return 'closes';
  if (node.role === 'tab' || node.role === 'radio') return 'switches';
  return node.role === 'textbox' ? 'filters' : purposeOfName(name);
}

function refusalOf({ role, refusal, value = '' }: UiNode): Refusal | undefined {
  if (refusal || role === 'opaque') return refusal ?? { reason: 'opaque' };
  const isDocument = role === 'textbox' && (value.length > LONGEST_NAME || value.trim().includes('\n'));
  return isDocument ? { reason: 'write', detail: 'typing would replace its text' } : undefined;
}

function controlOf(found: FoundControl, key: string): Control {
  const { node, name, labels, place, scrolls } = found;
  if (scrolls) return { key, role: 'list', name, labels, action: 'scroll', purpose: 'advances' };
  const group = groupOf(found);
  const control: Control = {
    key,
    role: node.role,
    name,
    labels,
    action: 'click',
    purpose: purposeOf(found),
    group: group && stableHash(place.split('/')[0] + group),
    refusal: refusalOf(node),
    // Not every reader gives the tick of a table's cell.
    state: node.checked && node.role !== 'item' ? 'checked' : node.selected ? 'selected' : undefined,
    inRow: found.isInList || undefined,
    disabled: node.disabled,
  };
  if (node.role === 'slider') return { ...control, action: 'change', value: 'its next value' };
  if (node.role !== 'textbox') return control;
  const value = valueForField(node.password ? 'password' : '', labels.join(' ').replaceAll('_', ' '));
  return { ...control, action: 'change', value, field: node.value ? 'filled' : 'empty' };
}

/** Only the top layer has controls: the others are out of reach until it is left. */
export function screenControlsOf(address: string, layers: readonly Layer[]): DeviceScreen {
  const top = layers.at(-1);
  const found = top ? find(top) : [];
  const keys = keysOf(found);
  const forms = formsAmong(found);
  const controls = found.map((each, index) => ({
    ...controlOf(each, keys[index] as string),
    depth: layers.length - 1,
    ...(forms.has(each) && { form: `form ${forms.get(each)}` }),
  }));
  const shown = top ? nodesOf(top.root).map(({ role, name }) => `${role} ${name}`) : [];
  return {
    snapshot: { address, controls, content: stableHash(shown.join('\n')), text: top && linesIn(top.root).join('\n') },
    nodes: new Map(found.map(({ node }, index) => [keys[index] as string, node])),
    top,
  };
}
