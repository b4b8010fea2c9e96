import type { Redactor } from '../../safety/redact.ts';
import { isSecretName } from '../../safety/secret-patterns.ts';

/** Comber's and the CI system's variables. GITHUB_ENV and similar ones name files that control a job's later steps. */
const OURS =
  /^(?:COMBER|COMET|SYNTH|ANTHROPIC|AWS|ACTIONS|INPUT|GITHUB|GH|GITLAB|CI|SSH|NPM)_|WEBHOOK|_(?:KEY|PAT|PW|DSN)$/i;
/** These only look secret, and no app starts without them. */
const SESSION = /^(?:XAUTHORITY|DBUS_\w+|AT_SPI_\w+|XDG_\w+|\w*SESSION(?:NAME|_MANAGER)?|(?:OLD)?PWD|PATH|HOME)$/i;
/** Turns on each toolkit's accessibility support, and keeps file dialogs in the app's process instead of a portal's. */
const ON_LINUX = {
  NO_AT_BRIDGE: undefined,
  GTK_A11Y: undefined,
  GTK_USE_PORTAL: '0',
  QT_LINUX_ACCESSIBILITY_ALWAYS_ON: '1',
  ACCESSIBILITY_ENABLED: '1',
};

/** The environment without anything that is named like a secret, or holds one. */
export function withoutSecrets(env: NodeJS.ProcessEnv, redactor: Redactor): NodeJS.ProcessEnv {
  const kept = Object.entries(env).filter(
    ([name, value = '']) =>
      SESSION.test(name) || !(OURS.test(name) || isSecretName(name) || redactor.withoutSecrets(value) !== value),
  );
  return { ...Object.fromEntries(kept), ...(process.platform === 'linux' && ON_LINUX) };
}
