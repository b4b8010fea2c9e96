import type { SettingsInput } from '../settings/schema.ts';
import type { Run, RunOptions } from './run-context.ts';
export type { Run, RunOptions };
/** Crawls a web, mobile or desktop app, or checks an API. Throws a ComberError for bad input; a target that cannot be tested gives a result with `error`. */
export declare function check(input: SettingsInput, options?: RunOptions): Promise<Run>;
/** Joins shards, parts and finished runs into one verdict. Whatever is missing, doubled or mismatched gives a result with `error`. */
export declare function merge(dirs: string[], input?: SettingsInput & {
    expect?: string[];
}, options?: RunOptions): Promise<Run>;
/** Repeats the crawl that wrote a plan, or one of its findings, on the same deploy or the one at `url`. */
export declare function replay(path: string, input?: SettingsInput & {
    finding?: string;
}, options?: RunOptions): Promise<Run>;
