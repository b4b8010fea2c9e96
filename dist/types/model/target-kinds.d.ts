/** What the code outside the drivers must know of a kind of target. */
interface Capabilities {
    /** All its units are known before the run, as an API's operations are, and each is one action. Otherwise they are discovered. */
    unitsAreStarts: boolean;
    /** Its requests pass Comber's guard. */
    isGuarded: boolean;
    /** It has a URL, so any job can open it or another deploy of it. An app on a device is there for one job only. */
    hasUrl: boolean;
    /** The error of a run that could open nothing. */
    nothingTested(wasOutOfTime: boolean): string;
}
export declare const CAPABILITIES: {
    web: {
        unitsAreStarts: false;
        isGuarded: true;
        hasUrl: true;
        nothingTested: (wasOutOfTime: boolean) => string;
    };
    api: {
        unitsAreStarts: true;
        isGuarded: true;
        hasUrl: true;
        nothingTested: () => string;
    };
    native: Capabilities;
    desktop: Capabilities;
};
export type TargetKind = keyof typeof CAPABILITIES;
export {};
