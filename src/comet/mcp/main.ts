#!/usr/bin/env node
import { toFailure } from '../../model/errors.ts';
import { serveMcp } from './server.ts';

await serveMcp().catch((error) => {
  process.stderr.write(`comet-mcp: ${toFailure(error).message}\n`);
  process.exitCode = 2;
});
