import { clip } from '../model/clip.ts';
import type { RunRecord } from '../model/connector.ts';
import { toFailure } from '../model/errors.ts';
import type { Result } from '../model/result.ts';
import { countNewlyReachedFails, countProblems } from '../report/counts.ts';
import { pageListsOf } from '../report/page-lists.ts';
import { plainText } from '../report/plain-text.ts';
import { verdictOf } from '../report/verdict.ts';
import { formatDuration } from '../report/wording.ts';
import { Redactor } from '../safety/redact.ts';
import type { ConnectorSettings } from '../settings/connector-setting.ts';
import { didYouMean, quote } from '../settings/parse-value.ts';
import type { Settings } from '../settings/schema.ts';
import { BUILT_INS } from './connectors/catalog.ts';
import { type BuiltInContext, variable } from './connectors/context.ts';
import { runCustomConnector } from './connectors/custom-module.ts';
import { secretsIn, withoutBuiltIns, withoutTarget } from './connectors/environment.ts';
import { SINK_VARIABLES } from './has-deliveries.ts';
import { SINKS } from './sinks.ts';

type Warn = (message: string) => void;

interface Delivery {
  label: string;
  settings: BuiltInContext['settings'];
  send(record: RunRecord, context: BuiltInContext & { timeoutMs: number; warn: Warn }): Promise<void>;
}

const TIMEOUT_MS = 20_000;
const LONGEST_TIMEOUT_MS = 600_000;
const COMMON_KEYS = ['use', 'on', 'timeoutMs'];

function recordOf(result: Result): RunRecord {
  const { exhaustivenessLedger, records, changedCode, changes = [], ...rest } = result;
  const { tone, headline } = verdictOf(result);
  const json = JSON.stringify({
    summary: { tone, headline, ...countProblems(result) },
    ...rest,
    changes,
    pages: pageListsOf(result),
  });
  return JSON.parse(json, (_, value) => Object.freeze(value));
}

/** A run with no verdict is always delivered, so that no message always means a clean run. */
function shouldDeliver({ on = 'always' }: ConnectorSettings, record: RunRecord): boolean {
  const { summary, exitCode } = record;
  if (on === 'always' || exitCode === 2 || summary.fails > 0) return true;
  return on === 'warn' && summary.warnings + countNewlyReachedFails(record) > 0;
}

function connectorDelivery(settings: ConnectorSettings): Delivery {
  const builtIn = BUILT_INS.get(settings.use.toLowerCase());
  const send: Delivery['send'] = async (record, context) => {
    const isDue = shouldDeliver(settings, record);
    if (!builtIn)
      return runCustomConnector(settings.use, isDue ? record : undefined, {
        ...context,
        env: withoutBuiltIns(context.env),
      });
    const keys = [...COMMON_KEYS, ...builtIn.keys];
    for (const key of Object.keys(settings).filter((given) => !keys.includes(given))) {
      context.warn(`It has no setting ${quote(key)}. ${didYouMean(key, keys)}`);
    }
    const deliver = (await builtIn.load()).prepare(context);
    if (isDue) await deliver(record);
  };
  return { label: `Connector ${JSON.stringify(settings.use)}`, settings, send };
}

function timeoutOf({ timeoutMs = TIMEOUT_MS }: Delivery['settings'], warn: Warn): number {
  const ms = Number(timeoutMs);
  if (Number.isInteger(ms) && ms > 0 && ms <= LONGEST_TIMEOUT_MS) return ms;
  warn(
    `"timeoutMs" cannot be ${quote(timeoutMs)}, so the default holds. Expected a whole number from 1 to ${LONGEST_TIMEOUT_MS}.`,
  );
  return TIMEOUT_MS;
}

/**
 * Returns the function that hands a finished run to every connector and sink at once. Whatever goes wrong in one is a
 * warning.
 */
export async function prepareDeliveries(
  { connectors }: Pick<Settings, 'connectors'>,
  fullEnv = process.env,
): Promise<(result: Result, out: string, warn: Warn) => Promise<void>> {
  const env = withoutTarget(fullEnv);
  const redactor = new Redactor(secretsIn(fullEnv));
  const sinks = SINK_VARIABLES.filter((name) => variable(env, name)).map(
    (label): Delivery => ({ label, settings: {}, send: (record, context) => SINKS[label](context)(record) }),
  );
  const deliveries = [...connectors.map(connectorDelivery), ...sinks];

  return async (result, out, warnOfRun) => {
    const record = recordOf(result);
    const attempt = async ({ label, settings, send }: Delivery): Promise<void> => {
      const warn: Warn = (message) => warnOfRun(plainText(clip(redactor.text(`${label}: ${message}`))));
      const timeoutMs = timeoutOf(settings, warn);
      const signal = AbortSignal.timeout(timeoutMs);
      try {
        await send(record, { settings, env, signal, out, result, timeoutMs, warn });
      } catch (error) {
        warn(signal.aborted ? `It had not delivered after ${formatDuration(timeoutMs)}.` : toFailure(error).message);
      }
    };
    await Promise.all(deliveries.map(attempt));
  };
}
