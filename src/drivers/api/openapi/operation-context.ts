import type { LimitFunction } from 'p-limit';
import { fieldsOf } from '../answer-fields.ts';
import { type Attempt, type Sent, statusOf } from '../call.ts';
import { logCall } from '../log-call.ts';
import type { Logins } from '../logins.ts';
import { checkResponse } from './check-response.ts';
import type { ContractSchemas } from './contract-schemas.ts';
import { type Endpoint, jsonSchemaFor } from './endpoints.ts';
import type { IdFinder } from './id-finder.ts';
import type { Schemas } from './schemas.ts';
import type { Service } from './session.ts';

export interface OperationContext {
  service: Service;
  schemas: Schemas;
  contractSchemas: ContractSchemas;
  logins: Logins;
  /** For the main login. */
  ids: IdFinder;
  roles: IdFinder[];
  ownerScoped: ReadonlySet<Endpoint>;
  inTurn: LimitFunction;
}

/** Checks an operation's plain request, and records it. */
export async function checkPlain(
  endpoint: Endpoint,
  sent: Sent,
  { service, schemas, contractSchemas }: OperationContext,
): Promise<Attempt> {
  const checked = await checkResponse(endpoint, sent, service.documents, schemas);
  const index = contractSchemas.indexOf(jsonSchemaFor(service.documents, endpoint, statusOf(sent.reply)));
  return {
    ...checked,
    calls: logCall('', sent),
    fields: fieldsOf(sent.reply, { schemas: contractSchemas.list, index }),
  };
}
