import { type LoginRecipe, type LoginSettings, type Script } from '../settings/login.ts';
import { type Settings, URL_LOGIN } from '../settings/schema.ts';
import { type StorageState } from '../settings/storage-state.ts';
export type { StoredCookie } from '../settings/storage-state.ts';
export interface Credentials extends StorageState {
    /** For the target's origin only. Names are in lower case. */
    headers: Record<string, string>;
    /** Every value that the redactor has to know. */
    secrets: string[];
    /** How to log in. It fills `cookies`, `origins` and `loginCheckUrl`, and never leaves this machine. */
    login?: LoginRecipe;
    /** A page that shows whether the login that Comber made still holds. */
    loginCheckUrl?: string;
    leadIn?: Script;
}
export declare function loadCredentials(settings: LoginSettings & Pick<Settings, 'storageState' | typeof URL_LOGIN>, env?: NodeJS.ProcessEnv): Promise<Credentials>;
