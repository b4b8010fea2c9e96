import { startDemo } from './server.mjs';

const { base, pullRequest } = await startDemo();
console.log(`The demo's base is at ${base}\nIts pull request is at ${pullRequest}`);
