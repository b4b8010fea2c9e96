import type { StepFile } from '../model/step-file.ts';
import type { Settings } from './schema.ts';
export declare const USER_VARIABLE = "SYNTH_EMAIL";
export declare const PASSWORD_VARIABLE = "SYNTH_PW";
export declare const TOTP_VARIABLE = "SYNTH_TOTP_SECRET";
/** In an environment that was drawn from prefixed variables, holds the prefix for errors to name. */
export declare const PREFIX: unique symbol;
/**
 * The login and step-file settings, which a fork's commit never gets: its step file could run scripts, and upload any
 * file of the job.
 */
export declare const LOGIN_SETTINGS: readonly string[];
export type LoginSettings = Pick<Settings, 'url' | 'target' | 'login' | 'loginSteps' | 'steps'>;
export interface Account {
    user: string;
    password: string;
    totpSecret?: string;
}
/** A step file with the values of its variables. */
export interface Script {
    file: StepFile;
    secrets: Record<string, string>;
}
/** `entry` is the page at which it starts. */
export type LoginRecipe = {
    entry: string;
} & ({
    account: Account;
} | {
    script: Script;
});
/** The user name is left out: it appears in the app's URLs and controls, which must stay usable. */
export declare function secretsIn(source: LoginRecipe | Script | undefined): string[];
/** The login and lead-in flags that a replay needs. */
export declare function loginFlags({ login, loginSteps, steps }: LoginSettings): string[];
