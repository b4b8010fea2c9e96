// Ties findings and changes to the lines of the change under test.
import type { Change } from '../model/change.ts';
import { type ChangedCode, linesRunBy } from '../model/changed-code.ts';
import type { Finding } from '../model/finding.ts';

const MAX_LINES = 10;

/** The change has rewritten the line that throws, so the fail is its own, whatever the baseline had. */
export function newIfOnChangedLine(finding: Finding, code?: ChangedCode): Finding {
  const { severity, source, callStack } = finding;
  const isChanged =
    source &&
    code?.files.some(({ path, lines }) => path === source.path && lines.some(({ line }) => line === source.line));
  // The line of a failed request only calls the server, whose fault may be old.
  return severity === 'fail' && isChanged && !callStack ? { ...finding, status: 'new' } : finding;
}

/** A regression that throws nothing has no line of its own, so it gets the likeliest of those that its control ran. */
export function withChangedLines<Item extends Finding | Change>(item: Item, code?: ChangedCode): Item {
  const lines =
    code && item.before
      ? linesRunBy(
          code,
          item.places.map(({ unit }) => unit),
        )
      : [];
  return lines.length ? { ...item, source: item.source ?? lines[0], changedLines: lines.slice(0, MAX_LINES) } : item;
}
