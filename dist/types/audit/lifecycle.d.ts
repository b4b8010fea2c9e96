export declare const ROUTES: readonly ['mcp', 'cli', 'http'];
export type RunStatus = 'pending' | 'running' | 'completed' | 'aborted' | 'failed';
export type LifecycleEvent = 'start' | 'update' | 'complete' | 'abort' | 'fail';
/** Always has all 13 fields, whichever route made it. */
export interface Envelope {
    taskThreadId: string;
    runId: string;
    status: RunStatus;
    startedAt: string;
    route: (typeof ROUTES)[number];
    fallbackUsed: boolean;
    agentId: string | null;
    tabGroupId: string | null;
    auditSessionId: string;
    workflowId: string | null;
    completedAt: string | null;
    failureReason: string | null;
    metadata: Record<string, unknown>;
}
/** The fields that a caller may set. The others are generated. */
export type RunIdentity = Partial<Omit<Envelope, 'status' | 'startedAt' | 'completedAt' | 'failureReason'>>;
export type Changes = Partial<Pick<Envelope, 'tabGroupId' | 'auditSessionId' | 'workflowId' | 'metadata' | 'failureReason'>>;
export declare function isOver({ status }: Pick<Envelope, 'status'>): boolean;
/** These ids become the names of files. */
export declare const ID_FORM: RegExp;
/** The identity that the COMET_* variables give. */
export declare function identityIn(env: NodeJS.ProcessEnv): RunIdentity;
export declare function createEnvelope(given: RunIdentity): Envelope;
/** The envelope after an event. Throws for one that its state does not allow. */
export declare function advance(envelope: Envelope, event: LifecycleEvent, changes?: Changes): Envelope;
