/** Sent with each call, so that one daemon serves callers whose environments differ. */
export interface Config {
    /** Holds the profile, the extension, archives and the daemon's state. */
    home: string;
    host: string;
    /** A browser that answers here is used. */
    port: number;
    /** Whether a browser that comet starts listens on it. Any local user could then use its logins. */
    opensPort: boolean;
    executable?: string;
    profile: string;
    headless: boolean;
    /** The caller's display variables. The process that started the daemon may have had none. */
    screen: Record<string, string>;
    outputBase: string;
    /** The folder of the session-scoped audit stream. */
    sessions: string;
    isolateGroups: boolean;
    lifecycleUrl?: string;
    /** An origin. */
    perplexityUrl: string;
}
export declare function telemetryFile(outputBase: string): string;
/** Lists the ids of a task thread's runs. */
export declare function threadFile(outputBase: string, taskThreadId: string): string;
/** Where `comet session start --port` leaves the port for later commands. */
export declare function portFile(home: string): string;
export declare function readConfig(env: NodeJS.ProcessEnv, givenPort?: string): Config;
/** One daemon serves each port. Only its user can enter this folder. */
export declare function stateFolder({ home, port }: Pick<Config, 'home' | 'port'>): string;
/** Holds the logins that the replay commands of crawls read. */
export declare function loginFolder(config: Config): string;
export declare function noBrowser({ port, opensPort }: Config): string;
export declare function socketPath(config: Pick<Config, 'home' | 'port'>): string;
