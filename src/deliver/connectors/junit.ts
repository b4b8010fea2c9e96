import { join } from 'node:path';
import { writeReports } from '../../report/write-reports.ts';
import type { Prepare } from './context.ts';
import { textSetting } from './context.ts';

export const prepare: Prepare = ({ settings, out, result }) => {
  const junit = textSetting(settings, 'outFile') ?? join(out, 'junit.xml');
  return () => writeReports(result, { junit });
};
