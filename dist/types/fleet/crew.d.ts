import type { TargetLoad } from '../engine/confirmations.ts';
import type { Worker } from '../model/task.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Settings } from '../settings/schema.ts';
import { type OpenDeploy } from './local.ts';
/** A deploy, with the workers that test it. */
export interface Crew extends OpenDeploy {
    workers: Worker[];
    /** So many always get tasks. The others join while the processor has room. */
    leastWorkers: number;
    /** How many pages or operations are at work at once, to begin with. */
    atOnce: number;
    load: TargetLoad;
}
/** The browser starts with the first task, so a crew that gets none costs nothing. */
export declare function hire(settings: Settings, env: NodeJS.ProcessEnv, redactor: Redactor, warn: (message: string) => void, signal?: AbortSignal): Promise<Crew>;
