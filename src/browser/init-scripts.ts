import pageScript from './page/main.ts?bundle';
import { type PageConfig, SCRIPT_URL } from './page/protocol.ts';
import workerScript from './page/worker-main.ts?bundle';

function configured(script: string, config: PageConfig): string {
  return `(config => {${script}})(${JSON.stringify(config)})\n//# sourceURL=${SCRIPT_URL}`;
}

export function scriptForPage(config: PageConfig): string {
  return configured(pageScript, config);
}

export function scriptForWorker(config: PageConfig): string {
  return configured(workerScript, config);
}
