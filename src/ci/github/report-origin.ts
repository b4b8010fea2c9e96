// A hidden line of the comment that lets a later job post the same result again.
import { isRecord } from '../../settings/parse-value.ts';

export interface ReportOrigin {
  /** The workflow run that holds the report. */
  workflowRun: number;
  /** The result's. A re-run replaces the report under the same name. */
  runId: string;
  label: string;
  notes: string[];
}

const LINE = /^<!-- comber-origin ([A-Za-z\d+/=]+) -->$/m;

export function renderOrigin(origin: ReportOrigin): string {
  return `\n<!-- comber-origin ${Buffer.from(JSON.stringify(origin)).toString('base64')} -->\n`;
}

export function originIn(body: string): ReportOrigin | undefined {
  try {
    const origin = JSON.parse(Buffer.from(LINE.exec(body)?.[1] ?? '', 'base64').toString());
    return isRecord(origin) ? (origin as unknown as ReportOrigin) : undefined;
  } catch {
    return undefined;
  }
}
