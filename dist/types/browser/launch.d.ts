import { type Session } from './cdp.ts';
export interface LaunchOptions {
    executable: string;
    headed: boolean;
    switches: string[];
}
export interface BrowserProcess {
    root: Session;
    /** The headless shell, whose windows hold nothing but the page. */
    isShell: boolean;
    /** The major version. */
    version?: string;
    /** Ends the browser and all its children, and removes its profile. */
    kill(): Promise<void>;
}
/** Starts a browser on a throwaway profile, in its sandbox wherever the machine allows one. */
export declare function launch(options: LaunchOptions): Promise<BrowserProcess>;
