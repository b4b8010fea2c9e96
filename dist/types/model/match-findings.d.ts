import type { Finding, MessagePattern } from './finding.ts';
/** What is compared of a finding or a signal. */
export type Description = Pick<Finding, 'kind' | 'message' | 'stack' | 'messagePattern'>;
/** `certain`: one cause, wherever each occurred. `likely`: one cause if they occurred at one place. */
export type Match = 'certain' | 'likely' | undefined;
export declare function describe({ kind, message, stack, messagePattern }: Description): Description;
/** A text without the hosts, queries and folders in which two deploys differ. */
export declare function relativeText(text: string, folders: readonly string[]): string;
/** Compares two relative texts, and takes the tokens in which they differ for ids where they can be. */
export declare function matchTexts(first: string, second: string): Match;
/** Whether two findings with different signatures have one cause. `folders` are those that the two deploys lie in. */
export declare function matchCauses(a: Description, b: Description, folders?: readonly string[]): Match;
/** The whole words with which two readings of one message both start and both end. */
export declare function patternOf(first: string, second: string): MessagePattern;
