import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Finding } from '../../model/finding.ts';
import type { Result } from '../../model/result.ts';
import { testFileFor } from '../export/test-file.ts';
import { Command } from './components.tsx';

export function ExportedTest({ result, finding }: { result: Result; finding: Finding }): VNode | null {
  const [isShown, setShown] = useState(false);
  const file = testFileFor(result, finding);
  if (!('source' in file)) return null;
  // A lone surrogate cannot be encoded, but the file has them all escaped.
  const address = `data:text/plain;charset=utf-8,${encodeURIComponent(file.source)}`;
  return (
    <>
      <h4>Playwright test</h4>
      <details class="exported" onToggle={(event) => setShown(event.currentTarget.open)}>
        <summary>Show the test</summary>
        {isShown && <Command text={file.source} label="test" />}
      </details>
      <p>
        <a href={address} download={file.name}>
          Download the test
        </a>
      </p>
    </>
  );
}
