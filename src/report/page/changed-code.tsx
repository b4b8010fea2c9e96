import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ChangedFile } from '../../model/changed-code.ts';
import type { LedgerEntry } from '../../model/ledger.ts';
import type { Result } from '../../model/result.ts';
import { describeControl } from '../../model/step.ts';
import { describeChangedCode, NOT_MEASURED } from '../changed-code.ts';
import { Section, ShowMore } from './components.tsx';
import { shortUrl } from './urls.ts';

export function ChangedCode({ result }: { result: Result }): VNode | null {
  const { changedCode, exhaustivenessLedger } = result;
  // In a merge of several targets, an id in the ledger has its target's prefix.
  const entries = useMemo(
    () => new Map(exhaustivenessLedger.map((entry) => [entry.id.replace(/^\w+:/, ''), entry])),
    [result],
  );
  if (!changedCode) return null;
  const { files, notMeasured, note } = changedCode;
  const nameOf = (unit = ''): string => {
    const entry: LedgerEntry | undefined = entries.get(unit);
    if (!entry) return 'ran';
    const page = shortUrl(entry.address, result);
    return entry.role === 'page' ? `opening ${page}` : `${describeControl(entry)} on ${page}`;
  };
  return (
    <Section id="changed-code" title="Changed code">
      <p class="hint">{describeChangedCode(changedCode)}</p>
      <ShowMore items={files} step={20}>
        {(shown) => (
          <>
            {shown.map((file) => (
              <File key={file.path} file={file} nameOf={nameOf} />
            ))}
          </>
        )}
      </ShowMore>
      {notMeasured.length > 0 && !note && (
        <details>
          <summary>
            {NOT_MEASURED} ({notMeasured.length})
          </summary>
          <pre>{notMeasured.join('\n')}</pre>
        </details>
      )}
    </Section>
  );
}

function File({ file, nameOf }: { file: ChangedFile; nameOf(unit?: string): string }): VNode {
  const [run, notRun] = [new Set(file.run), new Set(file.notRun)];
  return (
    <details class="card diff" open={notRun.size > 0}>
      <summary>
        <code>{file.path}</code>{' '}
        <small>
          ran {run.size} of {run.size + notRun.size}
        </small>
      </summary>
      <ShowMore items={file.lines} step={200}>
        {(shown) => (
          <ol>
            {shown.map(({ line, text, units }) => (
              <li key={line} data-tone={run.has(line) ? 'pass' : notRun.has(line) ? 'fail' : undefined}>
                <small>{line}</small>
                <code>{text}</code>
                <small>{run.has(line) ? nameOf(units?.[0]) : notRun.has(line) && 'not run'}</small>
              </li>
            ))}
          </ol>
        )}
      </ShowMore>
    </details>
  );
}
