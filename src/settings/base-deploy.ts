import { PREFIX } from './login.ts';
import { withLoginApart } from './resolve.ts';
import { type Settings, URL_LOGIN } from './schema.ts';

const BASE = 'COMBER_BASELINE_';

/** The base deploy may be production. It is only read, and gets its own credentials, never the preview's. */
export function forBaseDeploy(settings: Settings, url: string, env: NodeJS.ProcessEnv): [Settings, NodeJS.ProcessEnv] {
  const storageState = env.COMBER_BASELINE_STORAGE_STATE?.trim() || undefined;
  return [
    withLoginApart({
      ...settings,
      ...(settings.target === 'api' && apiAt(settings, new URL(url))),
      url,
      [URL_LOGIN]: undefined,
      storageState,
      login: storageState ? undefined : settings.login && asPath(settings.login, settings.url),
      loginSteps: storageState ? undefined : settings.loginSteps,
      codeCoverage: 'off',
      allowWrites: false,
      allowControls: [],
      allowRequests: [],
    }),
    {
      ...Object.fromEntries(
        Object.entries(env).flatMap(([name, value]) =>
          name.startsWith(BASE) ? [[name.slice(BASE.length), value]] : [],
        ),
      ),
      [PREFIX]: BASE,
      COMBER_API_TOKEN: env.COMBER_BASELINE_API_TOKEN,
      COMBER_API_KEY: env.COMBER_BASELINE_API_KEY,
      COMBER_API_AUTH_PROFILES: env.COMBER_BASELINE_API_AUTH_PROFILES,
      COMBER_HEADERS: env.COMBER_BASELINE_HEADERS,
      COMBER_BASIC_AUTH: env.COMBER_BASELINE_BASIC_AUTH,
    },
  ];
}

/** The base deploy's password must not go to the preview's login page. */
function asPath(login: string, preview: string): string {
  const { origin, pathname, search, hash } = new URL(login, preview);
  return origin === new URL(preview).origin ? pathname + search + hash : login;
}

/** The config's roles and their records are the preview's. */
function apiAt({ url, openapi, graphql }: Settings, base: URL): Partial<Settings> {
  const { origin, pathname } = new URL(url);
  const moved = (source?: string): string | undefined =>
    source?.startsWith(`${origin}/`) ? base.origin + source.slice(origin.length) : source;
  const apiBase = base.origin + (base.pathname === '/' && url !== openapi ? pathname : base.pathname);
  return {
    apiBase,
    openapi: moved(openapi),
    graphql: moved(graphql),
    apiAuthProfiles: {},
    ownerScoped: [],
    roleSeed: undefined,
  };
}
