import type { Finding } from '../model/finding.ts';
import { fingerprintOf } from '../model/merged-targets.ts';
import type { Result } from '../model/result.ts';
import { percentDecode } from '../model/route-template.ts';
import { isNewProblem } from './counts.ts';
import { plainText } from './plain-text.ts';
import { verdictOf, wasCompared } from './verdict.ts';
import { explain, findingDetails } from './wording.ts';

/** SARIF 2.1.0. Only a new fail is an error, and only a new warning a warning. GitHub reads no `suppressions`, so ignored findings are left out. */
export function renderSarif(result: Result): string {
  const findings = result.findings.filter(({ severity, ignored }) => severity !== 'info' && !ignored);
  const reasons = new Map(findings.map((finding) => [finding.kind, explain(finding)]));
  const rules = [...reasons.keys()].sort().map((id) => {
    const text = reasons.get(id) ?? id;
    return { id, shortDescription: { text: id }, fullDescription: { text }, help: { text } };
  });
  const failed = result.exitCode === 2;
  const notifications = failed ? [{ level: 'error', message: messageOf([verdictOf(result).detail]) }] : [];
  const run = {
    tool: { driver: { name: 'Comber', version: result.comberVersion, rules } },
    invocations: [
      {
        executionSuccessful: !failed,
        exitCode: result.exitCode,
        startTimeUtc: result.startedAt,
        toolExecutionNotifications: notifications,
      },
    ],
    originalUriBaseIds: {
      SRCROOT: { description: { text: 'The root of the repository' } },
      DEPLOY: { description: { text: 'The origin of the deploy that was tested' } },
    },
    results: findings.map((finding) => resultOf(finding, wasCompared(result))),
  };
  const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
  return `${JSON.stringify(log, null, 1)}\n`;
}

function resultOf(finding: Finding, compared: boolean): object {
  const { kind, severity, status } = finding;
  const newLevel = severity === 'fail' ? 'error' : 'warning';
  return {
    ruleId: kind,
    level: isNewProblem(finding) ? newLevel : 'note',
    message: messageOf(findingDetails(finding)),
    locations: [{ physicalLocation: locationOf(finding) }],
    // GitHub tells alerts apart by the second alone.
    partialFingerprints: {
      'comberSignature/v1': fingerprintOf(finding),
      primaryLocationLineHash: `${fingerprintOf(finding)}:1`,
    },
    ...(compared && { baselineState: status === 'known' ? 'unchanged' : 'new' }),
    properties: { severity, status },
  };
}

/** With no source it is the path of the page or operation. GitHub needs a location with a region, and refuses an http one. */
function locationOf({ source, places, steps }: Finding): object {
  const uriOf = (segments: string[]): string =>
    segments.map((segment) => encodeURIComponent(plainText(segment))).join('/');
  if (source) {
    return {
      artifactLocation: { uri: uriOf(source.path.split('/')), uriBaseId: 'SRCROOT' },
      region: { startLine: source.line },
    };
  }
  const address = places[0]?.address ?? steps[0].url;
  const segments = URL.canParse(address) ? new URL(address).pathname.split('/').filter(Boolean) : [];
  return {
    artifactLocation: { uri: uriOf(segments.map(percentDecode)) || './', uriBaseId: 'DEPLOY' },
    region: { startLine: 1 },
  };
}

/** Braces would be placeholders (§3.11.5), and brackets links (§3.11.6). */
function messageOf(lines: string[]): { text: string } {
  const escaped = lines.map((line) =>
    plainText(line)
      .replace(/[{}]/g, '$&$&')
      .replace(/[\\[\]]/g, '\\$&'),
  );
  return { text: escaped.join('\n') };
}
