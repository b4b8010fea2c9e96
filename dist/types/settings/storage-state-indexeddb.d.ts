import type { Entry } from './storage-state-entry.ts';
interface Keyed {
    name: string;
    keyPath?: string;
    keyPathArray?: string[];
}
export interface StoredStore extends Keyed {
    autoIncrement: boolean;
    indexes: (Keyed & {
        unique: boolean;
        multiEntry: boolean;
    })[];
    /** A store with a key path keeps its keys in its values. */
    records: {
        key?: unknown;
        value: unknown;
    }[];
}
export interface StoredDatabase {
    name: string;
    version: number;
    stores: StoredStore[];
}
/** What JSON cannot hold is in an encoding of Playwright's own, which changes between its versions. */
export declare function isEncoded(database: Entry): boolean;
export declare function toDatabases(origin: Entry): StoredDatabase[];
export {};
