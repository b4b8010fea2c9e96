// A loopback registry that serves the real tarball of the pinned browser.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';

const NAME = '@sparticuz/chromium';

export async function serveBrowserPackage(folder) {
  const { dependencies } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  const args = ['pack', `${NAME}@${dependencies[NAME]}`, '--prefer-offline', '--silent'];
  const tarball = readFileSync(join(folder, execFileSync('npm', args, { cwd: folder, encoding: 'utf8' }).trim()));
  const server = createServer((_request, response) => response.end(tarball));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}
