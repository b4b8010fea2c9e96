import type { VNode } from 'preact';
import type { Result } from '../../model/result.ts';
import { describeStep } from '../../model/step.ts';
import { LEFT_BEHIND, leftBehindRows } from '../left-behind.ts';
import type { OperationRequests } from '../requests.ts';
import { profileOf } from '../target-kinds.ts';
import { targetRows } from '../verdict.ts';
import { SUGGESTED_FLAGS, shortCommit } from '../wording.ts';
import { ChangedCode } from './changed-code.tsx';
import { Command, Rows, Section } from './components.tsx';
import { useFilters } from './filters.ts';
import { Findings } from './findings.tsx';
import { Ledger } from './ledger.tsx';
import { SiteMap } from './map.tsx';
import { Operations } from './operations.tsx';
import { Pictures } from './pictures.tsx';
import { Summary } from './summary.tsx';
import { shortUrl } from './urls.ts';

export function Report({ result, requests }: { result: Result; requests: OperationRequests[] }): VNode {
  const { filters, update } = useFilters();
  const props = { result, filters, update };
  const explored = result.exhaustivenessLedger.length > 0;
  return (
    <>
      <Header result={result} />
      <main>
        <Summary result={result} />
        {!!result.targets?.length && <Targets result={result} />}
        <Findings {...props} />
        <ChangedCode result={result} />
        {result.pictures && <Pictures pictures={result.pictures} />}
        {result.suggestedFlags.length > 0 && (
          <Section id="flags" title="Blocked requests">
            <p class="hint">{SUGGESTED_FLAGS}</p>
            <Command text={result.suggestedFlags.join(' ')} label="options" />
          </Section>
        )}
        {result.missing.length > 0 && <Missing result={result} />}
        <LeftBehind result={result} />
        <SiteMap {...props} />
        <Operations {...props} requests={requests} />
        {explored && <Ledger {...props} />}
        {filters.page && (
          <p class="page-filter" role="status">
            <span>
              Showing only <code>{shortUrl(filters.page, result)}</code>
            </span>
            <button type="button" onClick={() => update({ page: '' })}>
              Show all pages
            </button>
          </p>
        )}
      </main>
      <footer>
        Comber {result.comberVersion} · run {result.runId} · exit code {result.exitCode}
      </footer>
    </>
  );
}

function Header({ result }: { result: Result }): VNode {
  const started = new Date(result.startedAt).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
  const command = (result.command === 'check' && profileOf(result.target.kind).command) || result.command;
  return (
    <header class="masthead">
      <span class="brand">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 19V6h16v13M9.3 6v10M14.7 6v10" />
        </svg>
        Comber
      </span>
      <code>
        {result.targets ? 'merge' : `${command} ${result.target.address}`}
        {result.commit && ` at ${shortCommit(result.commit)}`}
      </code>
      <time dateTime={result.startedAt}>{started}</time>
    </header>
  );
}

function Targets({ result }: { result: Result }): VNode {
  return (
    <Section id="targets" title="Targets">
      <ul class="card rows">
        {targetRows(result).map(({ name, address, status, covered }, index) => (
          <li key={index}>
            <span>
              {name && <bdi>{name} </bdi>}
              <code>{address}</code>
            </span>
            <strong>{status}</strong>
            <span>{covered}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function LeftBehind({ result }: { result: Result }): VNode | null {
  const records = leftBehindRows(result);
  if (!records.length) return null;
  return (
    <Section id="left-behind" title={LEFT_BEHIND}>
      <Rows items={records}>
        {({ record, why }) => (
          <>
            <code>{record}</code>
            <bdi>{why}</bdi>
          </>
        )}
      </Rows>
    </Section>
  );
}

function Missing({ result }: { result: Result }): VNode {
  return (
    <Section id="missing" title="Controls no longer found">
      <Rows items={result.missing}>
        {({ address, step }) => (
          <>
            <bdi>{describeStep(step)}</bdi>
            <code>{shortUrl(address, result)}</code>
          </>
        )}
      </Rows>
    </Section>
  );
}
