import { type StoredDatabase } from './storage-state-indexeddb.ts';
export interface StoredCookie {
    name: string;
    value: string;
    domain: string;
    path: string;
    /** Seconds since 1970, or -1 for a session cookie. */
    expires: number;
    httpOnly: boolean;
    secure: boolean;
    sameSite: 'Strict' | 'Lax' | 'None';
}
export interface StoredOrigin {
    origin: string;
    localStorage: {
        name: string;
        value: string;
    }[];
    /** Our addition to Playwright's format. */
    sessionStorage?: {
        name: string;
        value: string;
    }[];
    indexedDB?: StoredDatabase[];
}
export interface StorageState {
    cookies: StoredCookie[];
    origins: StoredOrigin[];
}
/** All that an origin has stored, with each record of a database as JSON. */
export declare function itemsIn({ localStorage, sessionStorage, indexedDB, }: StoredOrigin): StoredOrigin['localStorage'];
/** Why this state cannot log in to the target, if it cannot. */
export declare function whyCannotLogIn({ cookies, origins }: StorageState, target: URL): string | undefined;
export declare function readStorageState(path: string, target: URL): Promise<StorageState>;
/** Call before logging in, so that a bad path does not waste a login. */
export declare function checkWritable(path: string): void;
/** Only its owner can read the file, even if it replaces one that others could. */
export declare function writeStorageState(path: string, { cookies, origins }: StorageState): void;
