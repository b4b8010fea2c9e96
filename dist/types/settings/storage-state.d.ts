import { type StoredDatabase } from './stored-database.ts';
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
/** Why this state cannot log anyone in to the target. */
export declare function uselessness({ cookies, origins }: StorageState, target: URL): string | undefined;
export declare function readStorageState(path: string, target: URL): Promise<StorageState>;
