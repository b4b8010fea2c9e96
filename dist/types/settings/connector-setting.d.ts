import type { Kind } from './setting.ts';
export interface ConnectorSettings {
    /** A built-in's name, or a module specifier. */
    use: string;
    on?: (typeof DELIVERY_LEVELS)[number];
    [setting: string]: unknown;
}
declare const DELIVERY_LEVELS: readonly ['always', 'warn', 'fail'];
export declare const connector: Kind<ConnectorSettings>;
export {};
