import { OPERATIONS } from '../operations/index.ts';
import { runDaemon } from './server.ts';

const [home = '', port] = process.argv.slice(2);
await runDaemon({ home, port: Number(port) }, OPERATIONS);
