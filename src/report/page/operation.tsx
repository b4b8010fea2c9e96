// One row of the list of operations.
import type { VNode } from 'preact';
import type { LedgerEntry } from '../../model/ledger.ts';
import { fingerprintOf } from '../../model/merged-targets.ts';
import { describeOperation } from '../../model/operation-address.ts';
import { describeStatus, succeeded } from '../../model/operation-records.ts';
import { countSeverities, groupOf, isNewProblem, unitGroupOf } from '../counts.ts';
import type { OperationRow, Problems } from '../operations.ts';
import { countStatuses, type SentRequest } from '../requests.ts';
import { meaningOf } from '../vocabulary.ts';
import { count, describeProblems } from '../wording.ts';
import { type FilterProps, hashOf, type ReportFilters } from './filters.ts';

type Props = FilterProps & { operation: OperationRow };

export function Operation(props: Props): VNode {
  const { operation, filters, update } = props;
  const { address, method, requests, uncovered } = operation;
  const isOpen = filters.operation === address;
  const gap = uncovered.find(({ role }) => role === 'page');
  return (
    <li class="operation">
      <h3>
        <button type="button" aria-expanded={isOpen} onClick={() => update({ operation: isOpen ? '' : address })}>
          <code class="name">
            <b>{method}</b> <span>{describeOperation(operation).slice(method.length + 1)}</span>
          </code>
          <span class="facts">
            <ProblemCounts {...operation} />
            {gap && <Reason entry={gap} />}
            {countStatuses(requests).map(({ example, text }) => (
              <Status key={text} request={example} text={text} />
            ))}
          </span>
        </button>
      </h3>
      {isOpen && <Details {...props} />}
    </li>
  );
}

export function ProblemCounts({ findings, changes }: Problems): VNode {
  const news = findings.filter(isNewProblem);
  const totals = countSeverities(news);
  return (
    <span class="problems">
      {news.length > 0 && <b class={totals.fail ? 'fail' : 'warn'}>{describeProblems(totals)}</b>}{' '}
      {changes.length > 0 && <b class="change">{count(changes.length, 'change')}</b>}{' '}
      {findings.length > news.length && <small>{count(findings.length - news.length, 'older finding')}</small>}
    </span>
  );
}

function Details({ operation: { requests, uncovered, findings, changes, isTested }, filters }: Props): VNode {
  // A filter could hide the entry that the link opens.
  const linkTo = (entry: ReportFilters): string => hashOf({ ...filters, severity: '', page: '', ...entry });
  return (
    <div class="evidence">
      {findings.length + changes.length > 0 && (
        <>
          <h4>Findings and changes</h4>
          <ul>
            {findings.map((finding) => (
              <li key={finding.signature}>
                <a href={linkTo({ finding: fingerprintOf(finding), change: '' })}>{finding.message}</a>{' '}
                <small>{groupOf(finding) === 'new' ? finding.kind : `${finding.kind} · ${groupOf(finding)}`}</small>
              </li>
            ))}
            {changes.map((change) => (
              <li key={change.signature}>
                <a href={linkTo({ change: fingerprintOf(change), finding: '' })}>{change.message}</a>{' '}
                <small>{change.kind}</small>
              </li>
            ))}
          </ul>
        </>
      )}
      {uncovered.length > 0 && <h4>{isTested ? 'Left out' : 'Not tested'}</h4>}
      {uncovered.map((entry) => (
        <p key={entry.id}>
          {entry.name && <bdi>{entry.name}: </bdi>}
          {meaningOf(entry)} {entry.detail && <code>{entry.detail}</code>}
        </p>
      ))}
      <h4>Requests</h4>
      {!requests.length && <small>None was recorded.</small>}
      <ul class="requests">
        {requests.map((request, index) => (
          <li key={index}>
            <Status request={request} text={describeStatus(request)} />{' '}
            <bdi>{request.label || 'the plain request'}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Reason({ entry }: { entry: LedgerEntry }): VNode {
  return (
    <small>
      <span class={`dot ${unitGroupOf(entry)}`} />
      {meaningOf(entry)}
    </small>
  );
}

/** A 4xx has no colour, as it is the right answer to a caller without credentials. */
function Status({ request, text }: { request: SentRequest; text: string }): VNode {
  const tone = !request.status || request.status >= 500 ? 'fail' : succeeded(request) ? 'pass' : undefined;
  return (
    <code class="status" data-tone={tone}>
      {text}
    </code>
  );
}
