/// <reference types="node" />
export type { Connector, ConnectorContext, RunRecord } from './model/connector.ts';
export { ComberError, type ErrorCode, type Failure } from './model/errors.ts';
export type { RunEvent, RunListener } from './model/events.ts';
export type { Finding, Severity } from './model/finding.ts';
export type { LedgerEntry } from './model/ledger.ts';
export type { Plan } from './model/plan.ts';
export type { Result } from './model/result.ts';
export type { Step } from './model/step.ts';
export { check, merge, type Run, type RunOptions, replay } from './run/commands.ts';
export type { SettingsInput } from './settings/schema.ts';
