import { keyOfOperation } from '../../model/operation-address.ts';
import type { OperationRecord } from '../../model/operation-records.ts';
import type { Redactor } from '../../safety/redact.ts';
import type { Attempt } from './call.ts';
import { curlFor } from './curl.ts';
import type { Operation } from './operation.ts';

/** The redacted record of an attempt. The commands hold values, so only a reading that is not stored has them. */
export function recordOf(
  operation: Operation,
  { calls = [], fields, signals }: Attempt,
  redactor: Redactor,
  hasCommands: boolean,
): OperationRecord {
  const text = (value: string): string => redactor.text(value);
  return {
    // Only a capture's paths hold values.
    key: operation.isCaptured ? text(keyOfOperation(operation)) : keyOfOperation(operation),
    tag: operation.tag && text(operation.tag),
    calls: calls.map(({ call, label, ...rest }) => ({
      label: text(label),
      ...rest,
      command: hasCommands ? text(curlFor(call)) : undefined,
    })),
    // The spec's own names are no secret.
    fields: fields?.map((field) =>
      field.promise || field.path.endsWith('*') ? field : { ...field, path: text(field.path) },
    ),
    faults: signals.length ? redactor.deep(signals.map(({ faults = [] }) => faults)) : undefined,
  };
}
