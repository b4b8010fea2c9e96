// Bundled apart from the step tools: computing names takes a large library, and only a lead-in needs them.
import { nameOf, safetyLabelsOf, wordsOf } from '../../browser/page/control-names.ts';
import { renderedLine, tidy } from '../../browser/page/dom.ts';
import { declaredRole } from '../../browser/page/roles.ts';
import { hitTest } from './click-target.ts';

/** An element that is no control, and has this much text, is a container. What it holds does not name it. */
const CONTAINER_TEXT = 80;

const isControl = (element: Element): boolean => !!declaredRole(element);

function labelsOf(element: Element): string[] {
  const owner = hitTest.ownerOf(element);
  const control = owner ?? element;
  const isContainer = !owner && renderedLine(control).length >= CONTAINER_TEXT;
  const words = isContainer ? { ...wordsOf(control, () => true), text: '' } : wordsOf(control, isControl);
  const labels = safetyLabelsOf(control, nameOf(control, words), isControl);
  // A field is not named by its options, or by what has been typed in it.
  const isField = control.localName === 'select' || (control as HTMLElement).isContentEditable;
  return isField ? labels.filter((label) => label !== tidy(control.textContent)) : labels;
}

Object.assign(globalThis, { comberSafetyLabels: labelsOf });
