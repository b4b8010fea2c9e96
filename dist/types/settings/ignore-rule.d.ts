import type { Kind } from './setting.ts';
/** A finding is ignored when it meets every condition that the rule has. */
export interface IgnoreRule {
    signature?: string;
    kind?: string;
    /** Text that the message contains. */
    message?: string;
    /** A glob that covers every place where it occurred. */
    path?: string;
    reason: string;
    /** The last day on which the rule holds, in UTC. */
    expires?: string;
}
export declare const ignoreRule: Kind<IgnoreRule>;
