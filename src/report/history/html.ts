import { renderDocument } from '../html-document.ts';
import findingsCss from '../page/findings.css?raw';
import pageCss from '../page/page.css?raw';
import type { History } from './history.ts';
import historyCss from './page/history.css?raw';
import script from './page/main.tsx?bundle';
import { describeRuns, describeTarget, titleOf } from './wording.ts';

export function renderHistory(history: History): string {
  const title = titleOf(history);
  const items = history.targets.map((target) => `${target.name}: ${describeTarget(target)}`);
  return renderDocument({
    title,
    styles: [pageCss, findingsCss, historyCss].join(''),
    script,
    data: { history },
    fallback: { heading: title, detail: describeRuns(history), items },
  });
}
