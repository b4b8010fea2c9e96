import type { VNode } from 'preact';
import { isCovered } from '../../model/ledger.ts';
import type { Result } from '../../model/result.ts';
import { describeStep } from '../../model/step.ts';
import { LEFT_BEHIND, leftBehindRows } from '../left-behind.ts';
import type { OperationRequests } from '../requests.ts';
import { profileOf } from '../target-kinds.ts';
import { targetRows } from '../verdict.ts';
import { SUGGESTED_FLAGS, shortCommit } from '../wording.ts';
import { testedNothing } from '../work.ts';
import { ChangedCode } from './changed-code.tsx';
import { Command, Masthead, Rows, Section, Time } from './components.tsx';
import { Contents } from './contents.tsx';
import { useFilters } from './filters.ts';
import { Findings } from './findings.tsx';
import { Ledger } from './ledger.tsx';
import { ChosenPage, SiteMap } from './map.tsx';
import { Operations } from './operations.tsx';
import { Pictures } from './pictures.tsx';
import { Summary } from './summary.tsx';
import { shortUrl } from './urls.ts';

export function Report({ result, requests }: { result: Result; requests: OperationRequests[] }): VNode {
  const { filters, update } = useFilters();
  const props = { result, filters, update };
  const isTested = !testedNothing(result);
  // Where nothing was tested, only a gap is worth reading: it may say why.
  const hasLedger = result.exhaustivenessLedger.some((entry) => isTested || !isCovered(entry));
  return (
    <>
      <Header result={result} />
      <main>
        <Summary result={result} />
        <Contents redrawnBy={filters} />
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
        {isTested && <SiteMap {...props} />}
        <Operations {...props} requests={requests} />
        {hasLedger && <Ledger {...props} />}
        <ChosenPage {...props} />
      </main>
      <footer>
        Comber {result.comberVersion} · run {result.runId} · exit code {result.exitCode}
      </footer>
    </>
  );
}

function Header({ result }: { result: Result }): VNode {
  const command = (result.command === 'check' && profileOf(result.target.kind).command) || result.command;
  return (
    <Masthead>
      <code>
        {result.targets ? 'merge' : `${command} ${result.target.address}`}
        {result.commit && ` at ${shortCommit(result.commit)}`}
      </code>
      <Time at={result.startedAt} />
    </Masthead>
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
