export type ErrorCode = 'bad-input' | 'no-browser' | 'no-device' | 'desktop-accessibility-unavailable' | 'unreachable' | 'login-wall' | 'login-lost' | 'login-failed' | 'step-failed' | 'blocked-start' | 'interrupted' | 'nothing-tested' | 'bad-merge' | 'not-written' | 'internal';
/** Our own failure, as plain data. A fault of the tested app is a finding instead. */
export interface Failure {
    code: ErrorCode;
    /** Names the cause and the fix. */
    message: string;
}
export declare class ComberError extends Error implements Failure {
    readonly code: ErrorCode;
    constructor(code: ErrorCode, message: string, options?: ErrorOptions);
}
export declare function refuse(message: string): never;
export declare function toFailure(thrown: unknown): Failure;
