import type { BrowserHost } from '../browser/browser-process-host.ts';
import type { Pacer } from '../browser/load/pacer.ts';
import type { Credentials } from '../drivers/credentials.ts';
import type { Deploy } from '../model/deploy.ts';
import type { Worker } from '../model/worker.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Settings } from '../settings/schema.ts';
export interface Access {
    settings: Settings;
    credentials: Credentials;
    env: NodeJS.ProcessEnv;
    /** Learns every secret that the target is opened with. */
    redactor: Redactor;
    pacer: Pacer;
    /** A browser to use and leave running. Only a Lambda worker has one. */
    host?: BrowserHost;
    /** Ends a wait for a device. */
    signal?: AbortSignal;
}
export interface OpenDeploy extends Deploy {
    /** Present where Comber logs in by itself. Logins are numbered from 1. */
    login?: {
        ready(): Promise<number>;
        renewIfLost(serial: number): Promise<boolean>;
        onFailure?(message: string): void;
    };
}
/** Teaches the redactor the share tokens in the URLs that the user gave. */
export declare function learnUrls({ url, baselineUrl, login, apiBase, openapi, graphql }: Partial<Settings>, redactor: Redactor): void;
/** Makes a target ready to be tested from this machine. */
export declare function openDeploy(access: Access): Promise<OpenDeploy>;
export declare function workersOn(deploy: Deploy, length: number, settings: Settings, redactor: Redactor): Worker[];
