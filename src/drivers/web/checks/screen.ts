import { routeTemplate } from '../../../model/route-template.ts';
import type { ActionEvidence, Symptom } from './action-evidence.ts';
import { displayUrl } from './action-evidence.ts';

/** What a person would see has gone wrong. */
export function checkScreen({ view, before, moved, destination, exchanges, hosts }: ActionEvidence): Symptom[] {
  // A page that we kept from leaving may have taken itself apart.
  if (!view?.url.startsWith('http') || destination) return [];
  if (view.errorScreen) {
    return view.errorScreen === before?.errorScreen
      ? []
      : [
          {
            kind: 'error-screen',
            severity: 'fail',
            message: view.errorScreen,
            precedesFailure: view.beforeFailure?.errors.includes(view.errorScreen),
          },
        ];
  }
  if (view.blank) {
    // The server's answer explains an empty error page.
    if (before?.blank || exchanges.some(({ isPage, status = 0 }) => isPage && status >= 400)) return [];
    const path = displayUrl(view.url, { hosts });
    const message = before && !moved ? `The page went blank at ${path}` : `The page at ${path} is blank`;
    return [
      {
        kind: 'blank-screen',
        severity: 'fail',
        message,
        identity: routeTemplate(view.url),
        precedesFailure: !!before && !moved && view.beforeFailure?.blank,
      },
    ];
  }
  // A page may talk about errors. Only text that an action brought up reports one.
  if (!before || moved) return [];
  const fresh = view.errorTexts.filter((text) => !before.errorTexts.includes(text));
  return fresh.map((text) => ({
    kind: 'error-text',
    severity: 'warn',
    message: `The page says "${text}"`,
    precedesFailure: view.beforeFailure?.errors.includes(text),
  }));
}
