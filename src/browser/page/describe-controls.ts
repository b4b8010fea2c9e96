// Turns the elements that a scan found into controls.

import { type Control, FRAME_CLOSER } from '../../model/control.ts';
import { stableHash } from '../../model/hash.ts';
import { foldVolatile } from '../../model/route-template.ts';
import { isConfirmation, type Naming, nameOf, purposeOf, safetyLabelsOf, wordsOf } from './control-names.ts';
import { isInRow, linkTarget, regionId, stableId } from './control-position.ts';
import { closest, parentOf, shareOfViewport, tidy } from './dom.ts';
import { Gestures } from './gestures.ts';
import { coveredLayers, wallTest } from './overlays.ts';
import { groupRepeats } from './repeated-controls.ts';
import { inputOf, takesText } from './roles.ts';
import type { Found, Scan } from './scan.ts';
import { type FieldValues, textFieldControls } from './text-fields.ts';
import { screenfulControls } from './virtual-lists.ts';

export interface Entry {
  found: Found;
  control: Control;
  /** Where a drag ends. */
  end?: Element;
}

/** An element's computed name and identity, valid while its `source` is unchanged. */
interface CachedControl extends Naming, FieldValues {
  source: string;
  identity: string;
  /** Absent until `claimKey` has numbered it among identical controls. */
  key?: string;
  instance: number;
}

const controlCache = new WeakMap<Element, Record<string, CachedControl | undefined>>();
/** A scan gives the same `Found` again only for an unchanged row of a long list, so what was made of it still holds. */
const keptNames = new WeakMap<Found, CachedControl>();
const keptEntries = new WeakMap<Found, { entry: Entry; context: object }>();
const fields = new WeakMap<Found, boolean>();
/** Replaced when the URL or the forms change, as any control's link or form may change with them. */
let context = { url: '', forms: new Set<Element>() };
const formIds = new WeakMap<Element, string>();
let serial = 0;

const BUTTONS = 'button,[role=button],input:is([type=submit],[type=button],[type=image])';
const FIELDS = 'input:not([type=hidden],[type=submit],[type=button]),textarea,select';
const FRAGMENT_LINKS =
  ':is(turbo-frame:not([target=_top]) a,[data-turbo-frame],[data-turbo-stream],[hx-get],[up-target]):not([data-turbo-frame=_top])';

/** The state or name of these can change with no change to their own markup. */
const LIVE = 'input,select,textarea,label,summary,[contenteditable],[form],[aria-labelledby]';

export function describe(
  { found, gestureTargets, searchWord, hasDialog }: Scan,
  pressable: ReadonlySet<Element>,
): Entry[] {
  const isControl = (element: Element): boolean => pressable.has(element);
  const covered = coveredLayers(found, hasDialog);
  const isBehindWall = wallTest();
  const forms = formsAround(found.filter(isField));
  const url = `${document.URL} ${document.baseURI}`;
  if (url !== context.url || forms.size !== context.forms.size || [...forms].some((form) => !context.forms.has(form)))
    context = { url, forms };
  const searched = new Map<string, number>();
  const entries: Entry[] = [];
  const gestures = new Gestures(gestureTargets, pressable);
  for (const [index, item] of [...found, ...gestureTargets].entries()) {
    const { position, role, kind } = item;
    if (kind === 'zone') continue;
    const isCovered = item.inert || covered.has(item.layer) || undefined;
    const behindWall = (isCovered && isBehindWall(item.element)) || undefined;
    const kept = keptEntries.get(item);
    if (
      kept?.context === context &&
      kept.entry.control.covered === isCovered &&
      kept.entry.control.behindWall === behindWall
    ) {
      entries.push(kept.entry);
      continue;
    }
    const cached = keptNames.get(item) ?? cachedControlOf(item, pressable);
    cached.key ??= claimKey(cached, item.element, searched);
    const control: Control = {
      key: cached.key,
      role,
      name: cached.name,
      labels: isPressable(item) ? safetyLabelsOf(item.element, cached, isControl) : [],
      action: kind === 'hover' ? 'hover' : kind === 'scroller' ? 'scroll' : 'click',
      instance: cached.instance,
      region: position.region && regionId(position.region),
      covered: isCovered,
    };
    if (behindWall) control.behindWall = true;
    if (index >= found.length) {
      for (const gesture of gestures.of(item, { ...control, labels: cached.labels }))
        entries.push({ found: item, ...gesture });
      continue;
    }
    if (kind === 'opaque') control.refusal = { reason: 'opaque' };
    if (kind === 'surplus') control.refusal = { reason: 'sampled', detail: 'its other rows' };
    if (kind === 'scroller') control.purpose = 'advances';
    const controls = isPressable(item) ? controlsFor(item, control, cached, forms, searchWord) : [control];
    if (kind === 'scroller') controls.push(...screenfulControls(item.element, control));
    if (kind === 'opaque' && role === 'frame' && item.layer) controls.push(frameCloser(item.element, control));
    for (const each of controls) entries.push({ found: item, control: each });
    if (!item.isKept || !isPressable(item) || item.layer === item.element) continue;
    if (!item.element.matches(`[aria-labelledby],input:is(${BUTTONS})`)) keptNames.set(item, cached);
    if (!item.element.matches(LIVE) && !isConfirmation(cached.name))
      keptEntries.set(item, { entry: entries.at(-1) as Entry, context });
  }
  groupRepeats(entries);
  return entries;
}

const keyOwners = new Map<string, { element: Element; cached: CachedControl }[]>();

/**
 * Numbers controls that have the same identity. A hidden one keeps its number, so an identical one in another pane
 * gets a new key.
 */
function claimKey(cached: CachedControl, element: Element, searched: Map<string, number>): string {
  const { identity } = cached;
  const held = keyOwners.get(identity) ?? [];
  keyOwners.set(identity, held);
  let ordinal = searched.get(identity) ?? 0;
  for (
    let holder = held[ordinal];
    holder?.cached.key && holder.element.isConnected && holder.element.ownerDocument.defaultView;
  )
    holder = held[++ordinal];
  const former = held[ordinal];
  if (former) former.cached.key = undefined;
  held[ordinal] = { element, cached };
  searched.set(identity, ordinal + 1);
  return ordinal ? stableHash(`${identity} ${ordinal}`) : identity;
}

export function knownName(element: Element): string | undefined {
  return controlCache.get(element)?.declared?.name;
}

export function isPressable({ kind }: Found): boolean {
  return kind === 'declared' || kind === 'scripted';
}

function cachedControlOf({ element, kind, role, position }: Found, pressable: ReadonlySet<Element>): CachedControl {
  const isBox = kind === 'scroller' || kind === 'opaque' || kind === 'surplus';
  const words = isBox
    ? { text: '', hints: [element.getAttribute('aria-label') ?? element.getAttribute('title') ?? ''] }
    : wordsOf(element, (inner) => kind !== 'hover' && pressable.has(inner));
  const href = element.getAttribute('href');
  const source = [
    position.frame,
    position.heading,
    words.text,
    ...words.hints,
    href,
    element.localName === 'input' && element.getAttribute('type'),
    labelText(element),
  ].join('\n');
  const known = controlCache.get(element) ?? {};
  controlCache.set(element, known);
  const earlier = known[kind];
  if (earlier?.source === source) return earlier;
  if (earlier) earlier.key = undefined;

  const naming = isBox ? { name: tidy(words.hints[0]), labels: [] } : nameOf(element, words);
  const target = element.localName === 'a' ? linkTarget(element) : '';
  // A menu's button often shows the present choice, and a hover area its open menu. Each is still the same control.
  const keepsIdentity =
    earlier?.source.startsWith(`${position.frame}\n`) &&
    (kind === 'hover' || kind === 'keys' || kind === 'files' || element.matches('[aria-haspopup],[role=combobox]'));
  const identity = stableHash(
    [kind, role, foldVolatile(naming.name), stableId(element), target, position.frame, position.caption].join('\n'),
  );
  known[kind] = {
    ...naming,
    source,
    identity: earlier && keepsIdentity ? earlier.identity : identity,
    instance: ++serial,
  };
  return known[kind];
}

/** The sources of a name that lie outside the element. */
function labelText(element: Element): string {
  const root = element.getRootNode() as Document;
  const named = element
    .getAttribute('aria-labelledby')
    ?.split(' ')
    .map((id) => root.getElementById(id)?.textContent);
  const isButton = element.localName === 'input' && element.matches(BUTTONS);
  return `${named} ${isButton && (element as HTMLInputElement).value}`;
}

function controlsFor(
  found: Found,
  control: Control,
  cached: CachedControl,
  forms: ReadonlySet<Element>,
  searchWord?: string,
): Control[] {
  const { element } = found;
  const input = inputOf(element);
  if (input.matches(':disabled') || element.getAttribute('aria-disabled') === 'true') control.disabled = true;
  control.purpose = purposeOf(element, control.role, control.name);
  control.state = stateOf(element, input);
  if (isInRow(found.position, element)) control.inRow = true;
  if (found.kind === 'scripted' && found.layer === element && shareOfViewport(element) > 0.9)
    control.purpose = 'closes';
  if (element.matches('a[href],area[href]')) return [asLink(found, control)];

  const isFormPart = forms.size && found.kind === 'declared' && input.matches(`${BUTTONS},${FIELDS}`);
  const form = isFormPart ? (input.form ?? closest(element, (ancestor) => forms.has(ancestor))) : undefined;
  if (form && !formIds.has(form)) formIds.set(form, String(++serial));
  control.form = form && formIds.get(form);
  if (element.localName === 'select') return asOptions(element as HTMLSelectElement, control);
  if (input.matches('[type=checkbox][required]')) control.field = input.checked ? 'filled' : 'empty';
  if (input.matches('[type=radio][required]') && isFirstOfGroup(input))
    control.field = input.validity.valueMissing ? 'empty' : 'filled';
  if (input.matches('[type=file]') && form) control.field = input.files?.length ? 'filled' : 'empty';
  if (!takesText(element)) return [control];

  return textFieldControls(element, input, control, cached, searchWord);
}

/** Stands for the button that closes a foreign frame over the page, such as a consent wall. */
function frameCloser(frame: Element, { key, name, instance, covered }: Control): Control {
  return {
    key: stableHash(`${key} close`),
    role: FRAME_CLOSER,
    name,
    labels: ['Close'],
    action: 'click',
    purpose: 'closes',
    frameUrl: (frame as HTMLIFrameElement).src,
    instance,
    covered,
  };
}

function stateOf(element: Element, input: HTMLInputElement): string | undefined {
  if (element.ariaExpanded === 'true' || (element.localName === 'summary' && element.matches('[open] > *')))
    return 'expanded';
  if (input.checked || element.ariaChecked === 'true') return 'checked';
  if (element.ariaSelected === 'true') return 'selected';
  return element.ariaPressed === 'true' ? 'pressed' : undefined;
}

function asLink({ element, hasListener, position }: Found, control: Control): Control {
  const written = (element.getAttribute('href') ?? '').trim();
  const url = URL.parse(written, element.baseURI);
  const method = (element.getAttribute('data-turbo-method') ?? element.getAttribute('data-method'))?.toUpperCase();
  const staysHere =
    url?.href.split('#')[0] === element.ownerDocument.URL.split('#')[0] &&
    url?.href.includes('#') &&
    !/#!?\//.test(url.hash);
  if (!url || url.protocol === 'javascript:' || ((staysHere || !written) && !method)) return control;
  const isPlain = !hasListener || url.origin !== location.origin || element.hasAttribute('download');
  // Such a box may differ from page to page, so each link stands for itself, and only if its URL holds no id.
  const path = url.pathname + url.search + url.hash;
  const isShared =
    position.inUnmarkedNavigation && !position.inContent && !isPlain && !method && linkTarget(element) === path;
  return {
    ...control,
    region: control.region ?? (isShared ? stableHash(`${control.name} ${path}`) : undefined),
    href: url.href,
    method,
    loadsFragment: (!isPlain && element.matches(FRAGMENT_LINKS)) || undefined,
    action: isPlain ? 'follow' : 'click',
    purpose: control.purpose === 'switches' ? 'switches' : undefined,
  };
}

function asOptions(select: HTMLSelectElement, control: Control): Control[] {
  const options = [...select.options].filter(
    (option) => !option.matches(':disabled') && !option.hidden && option.value !== '',
  );
  const seen = new Set<string>();
  const distinct = options.filter(({ label }) => !seen.has(label) && seen.add(label));
  return distinct.map((option, index) => ({
    ...control,
    key: stableHash(`${control.key} ${option.label}`),
    role: 'option',
    name: tidy(`${control.name && `${control.name}: `}${option.label}`),
    labels: [option.label, ...control.labels],
    action: 'change',
    value: option.label,
    purpose: control.form ? undefined : 'filters',
    field: index === 0 && control.form ? (select.value ? 'filled' : 'empty') : undefined,
  }));
}

function isFirstOfGroup(radio: HTMLInputElement): boolean {
  return (radio.form ?? radio.ownerDocument).querySelector(`[type=radio][name="${CSS.escape(radio.name)}"]`) === radio;
}

function isField(item: Found): boolean {
  if (!item.isKept || item.element.localName === 'label') return inputOf(item.element).matches(FIELDS);
  if (!fields.has(item)) fields.set(item, item.element.matches(FIELDS));
  return fields.get(item) as boolean;
}

function formsAround(found: readonly Found[]): Set<Element> {
  // Each field of a long list would count the buttons of the whole list.
  const counts = new Map<Element, number>();
  const countButtons = (box: Element): number => {
    if (!counts.has(box)) counts.set(box, box.querySelectorAll(BUTTONS).length);
    return counts.get(box) as number;
  };
  return new Set(found.flatMap(({ element }) => formAround(element, countButtons) ?? []));
}

/** A field's form, or else the small box in which it stands with a button. */
function formAround(element: Element, countButtons: (box: Element) => number): Element | undefined {
  const { form } = inputOf(element);
  if (form) return form;
  let box = parentOf(element);
  for (let level = 0; box && level < 5 && box.localName !== 'body'; level++, box = parentOf(box)) {
    const buttons = countButtons(box);
    if (buttons) return buttons <= 4 ? box : undefined;
  }
  return undefined;
}
