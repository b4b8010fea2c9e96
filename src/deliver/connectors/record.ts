import type { RunRecord } from '../../model/connector.ts';
import type { Result } from '../../model/result.ts';
import { countNews } from '../../report/counts.ts';
import { verdictOf } from '../../report/verdict.ts';

export function recordOf(result: Result): RunRecord {
  const { exhaustivenessLedger, ...rest } = result;
  const { tone, headline } = verdictOf(result);
  const json = JSON.stringify({ summary: { tone, headline, ...countNews(result) }, ...rest });
  return JSON.parse(json, (_, value) => Object.freeze(value));
}
