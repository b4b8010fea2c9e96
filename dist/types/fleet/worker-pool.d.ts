import type { TargetLoad } from '../engine/confirmation-queue.ts';
import type { Worker } from '../model/worker.ts';
import type { OpenDeploy } from './open-deploy.ts';
/** A deploy, with the workers that test it. */
export interface WorkerPool extends OpenDeploy {
    workers: Worker[];
    /** So many always get tasks. The others join while the processor has room. */
    minWorkers: number;
    /** How many pages or operations are at work at once, to begin with. */
    atOnce: number;
    load: TargetLoad;
}
