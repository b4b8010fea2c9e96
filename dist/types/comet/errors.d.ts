/** An error as it is sent over the daemon's socket. Further members are the error's own details. */
export interface WireError {
    name: string;
    code: string;
    message: string;
}
export declare class BridgeError extends Error {
    readonly code: 'BAD_INPUT' | 'BLOCKED' | 'NO_BROWSER' | 'NO_TAB' | 'TIMEOUT' | 'FAILED' | 'DISCONNECTED' | 'ABORTED';
    name: string;
    constructor(code: 'BAD_INPUT' | 'BLOCKED' | 'NO_BROWSER' | 'NO_TAB' | 'TIMEOUT' | 'FAILED' | 'DISCONNECTED' | 'ABORTED', message: string);
}
export declare function refuse(message: string): never;
export declare function tabClosed(): BridgeError;
interface OwnershipViolation {
    agentId: string | null;
    taskThreadId: string | null;
    /** Without its query and fragment. */
    pageUrl: string;
    action: string;
}
export declare class OwnershipError extends Error {
    name: string;
    readonly code = "OWNERSHIP_VIOLATION";
    agentId: OwnershipViolation['agentId'];
    taskThreadId: OwnershipViolation['taskThreadId'];
    pageUrl: string;
    action: string;
    constructor({ agentId, taskThreadId, pageUrl, action }: OwnershipViolation);
}
export declare function toWire(error: unknown): WireError;
export declare function fromWire(error: WireError): BridgeError | OwnershipError;
export {};
