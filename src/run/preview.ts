import type { ApiAccess } from '../model/deploy.ts';
import type { Finding } from '../model/finding.ts';
import type { Records } from '../model/records.ts';
import type { PoolAccess } from './pool-access.ts';

/** The deploy under test. */
export interface Preview extends PoolAccess {
  address: string;
  /** Present for an API. */
  api?: Pick<ApiAccess, 'locate'>;
  records: Records;
  findings: readonly Finding[];
}
