import type { Kind } from './setting.ts';
export declare const SETTINGS: {
    platform: {
        kind: Kind<"android" | "ios" | "linux" | "macos" | "windows">;
        only: ("desktop" | "native")[];
        description: string;
    };
    app: {
        kind: {
            expected: string;
            repeatable?: boolean;
            isPath?: boolean;
            jsonSchema: object;
            parse(value: unknown): string | undefined;
            explain?(value: unknown): string | undefined;
            show?(value: string): string;
            placeholder: string;
        };
        only: ("desktop" | "native")[];
        description: string;
    };
    device: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    deeplinks: {
        kind: Kind<string[]>;
        only: ("desktop" | "native")[];
        flag: string;
        description: string;
    };
    transport: {
        kind: Kind<"adb" | "maestro">;
        only: ("desktop" | "native")[];
        description: string;
    };
    flows: {
        kind: Kind<string[]>;
        only: ("desktop" | "native")[];
        flag: string;
        description: string;
    };
    deviceWaitMs: {
        kind: Kind<number>;
        only: ("desktop" | "native")[];
        description: string;
    };
    deviceTimeoutMs: {
        kind: Kind<number>;
        only: ("desktop" | "native")[];
        description: string;
    };
    appPath: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    appArgs: {
        kind: Kind<string[]>;
        only: ("desktop" | "native")[];
        flag: string;
        description: string;
    };
    bundleId: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    processName: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    processId: {
        kind: Kind<number>;
        only: ("desktop" | "native")[];
        description: string;
    };
    windowTitle: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    automationBackend: {
        kind: Kind<"accessibility" | "atspi" | "uia" | "xctest">;
        only: ("desktop" | "native")[];
        description: string;
    };
    dryRun: {
        kind: Kind<boolean>;
        only: ("desktop" | "native")[];
        description: string;
    };
    provider: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    providerRunId: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    verificationCommand: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    deviceClass: {
        kind: Kind<"emulator" | "foldable" | "phone" | "simulator" | "tablet" | "unknown">;
        only: ("desktop" | "native")[];
        description: string;
    };
    deviceModel: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    osVersion: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    androidVersion: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    appVersion: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    samsung: {
        kind: Kind<boolean>;
        only: ("desktop" | "native")[];
        description: string;
    };
    oneUi: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        aliases: string[];
        description: string;
    };
    buildFingerprint: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    accessibilityPermissionVerified: {
        kind: Kind<boolean>;
        only: ("desktop" | "native")[];
        description: string;
    };
    evidenceScreenshots: {
        kind: Kind<string[]>;
        only: ("desktop" | "native")[];
        flag: string;
        description: string;
    };
    evidenceVideos: {
        kind: Kind<string[]>;
        only: ("desktop" | "native")[];
        flag: string;
        description: string;
    };
    evidenceLogs: {
        kind: Kind<string[]>;
        only: ("desktop" | "native")[];
        flag: string;
        description: string;
    };
    evidenceCrashLogs: {
        kind: Kind<string[]>;
        only: ("desktop" | "native")[];
        flag: string;
        description: string;
    };
    evidenceArtifacts: {
        kind: Kind<{
            kind: string;
            path: string;
        }[]>;
        only: ("desktop" | "native")[];
        flag: false;
        description: string;
    };
    egressProxyVerified: {
        kind: Kind<boolean>;
        only: ("desktop" | "native")[];
        description: string;
    };
    egressProxyProvider: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    egressProxyCommand: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    egressProxyArtifact: {
        kind: {
            expected: string;
            repeatable?: boolean;
            isPath?: boolean;
            jsonSchema: object;
            parse(value: unknown): string | undefined;
            explain?(value: unknown): string | undefined;
            show?(value: string): string;
            placeholder: string;
        };
        only: ("desktop" | "native")[];
        description: string;
    };
    egressProxyProof: {
        kind: Kind<string>;
        only: ("desktop" | "native")[];
        description: string;
    };
    url: {
        kind: Kind<string>;
        flag: false;
        aliases: string[];
        description: string;
    };
    target: {
        kind: Kind<"api" | "desktop" | "native" | "web">;
        flag: false;
        description: string;
    };
    out: {
        kind: Kind<string>;
        description: string;
    };
    strict: {
        kind: Kind<boolean>;
        default: boolean;
        description: string;
    };
    screenshots: {
        kind: Kind<boolean>;
        default: boolean;
        description: string;
    };
    openapi: {
        kind: Kind<string>;
        description: string;
    };
    graphql: {
        kind: Kind<string>;
        description: string;
    };
    har: {
        kind: Kind<string>;
        description: string;
    };
    apiBase: {
        kind: Kind<string>;
        description: string;
    };
    seed: {
        kind: Kind<string>;
        aliases: string[];
        description: string;
    };
    apiAuthProfiles: {
        kind: Kind<Record<string, string>>;
        flag: false;
        description: string;
    };
    ownerScoped: {
        kind: Kind<string[]>;
        default: never[];
        flag: false;
        description: string;
    };
    roleSeed: {
        kind: Kind<string>;
        flag: false;
        description: string;
    };
    baseline: {
        kind: Kind<string>;
        aliases: string[];
        description: string;
    };
    baselineUrl: {
        kind: Kind<string>;
        description: string;
    };
    severity: {
        kind: Kind<import("../model/severity.ts").SeverityConfig>;
        flag: false;
        env: string;
        description: string;
    };
    ignore: {
        kind: Kind<import("./ignore-rule.ts").IgnoreRule[]>;
        default: never[];
        flag: false;
        description: string;
    };
    commit: {
        kind: Kind<string>;
        description: string;
    };
    sourceMaps: {
        kind: Kind<string>;
        description: string;
    };
    changedSince: {
        kind: Kind<string>;
        description: string;
    };
    diff: {
        kind: Kind<string>;
        description: string;
    };
    onlyChanged: {
        kind: Kind<boolean>;
        default: boolean;
        description: string;
    };
    codeCoverage: {
        kind: Kind<"auto" | "off" | "on">;
        default: string;
        description: string;
    };
    prComment: {
        kind: Kind<string>;
        aliases: string[];
        description: string;
    };
    junit: {
        kind: Kind<string>;
        description: string;
    };
    codeQuality: {
        kind: Kind<string>;
        description: string;
    };
    sarif: {
        kind: Kind<string>;
        description: string;
    };
    lcov: {
        kind: Kind<string>;
        description: string;
    };
    connectors: {
        kind: Kind<import("./connector-setting.ts").ConnectorSettings[]>;
        default: never[];
        flag: false;
        description: string;
    };
    include: {
        kind: Kind<string[]>;
        default: never[];
        description: string;
    };
    exclude: {
        kind: Kind<string[]>;
        default: never[];
        description: string;
    };
    crossOrigin: {
        kind: Kind<boolean>;
        default: boolean;
        description: string;
    };
    externalLinks: {
        kind: Kind<boolean>;
        default: boolean;
        description: string;
    };
    samples: {
        kind: Kind<number>;
        default: number;
        description: string;
    };
    nearDup: {
        kind: Kind<number>;
        default: number;
        aliases: string[];
        description: string;
    };
    allowWrites: {
        kind: Kind<boolean>;
        default: boolean;
        description: string;
    };
    allowReads: {
        kind: Kind<string[]>;
        default: never[];
        flag: string;
        description: string;
    };
    allowRequests: {
        kind: Kind<string[]>;
        default: never[];
        flag: string;
        description: string;
    };
    allowControls: {
        kind: Kind<string[]>;
        default: never[];
        flag: string;
        description: string;
    };
    allowHosts: {
        kind: Kind<string[]>;
        default: never[];
        flag: string;
        description: string;
    };
    storageState: {
        kind: Kind<string>;
        aliases: string[];
        env: string;
        description: string;
    };
    login: {
        kind: {
            placeholder?: string;
            repeatable?: boolean;
            isPath?: boolean;
            jsonSchema: object;
            parse(value: unknown): string | undefined;
            explain?(value: unknown): string | undefined;
            show?(value: string): string;
            expected: string;
        };
        description: string;
    };
    loginSteps: {
        kind: Kind<string>;
        description: string;
    };
    steps: {
        kind: Kind<string>;
        description: string;
    };
    maxMs: {
        kind: Kind<number>;
        default: number;
        aliases: string[];
        description: string;
    };
    maxStates: {
        kind: Kind<number>;
        default: number;
        description: string;
    };
    maxActions: {
        kind: Kind<number>;
        default: number;
        description: string;
    };
    maxPerState: {
        kind: Kind<number>;
        default: number;
        aliases: string[];
        description: string;
    };
    maxRegotos: {
        kind: Kind<number>;
        default: number;
        aliases: string[];
        description: string;
    };
    llm: {
        kind: Kind<boolean>;
        default: boolean;
        description: string;
    };
    model: {
        kind: Kind<string>;
        default: string;
        description: string;
    };
    maxTokens: {
        kind: Kind<number>;
        default: number;
        aliases: string[];
        description: string;
    };
    maxRate: {
        kind: Kind<number>;
        description: string;
    };
    shard: {
        kind: Kind<{
            index: number;
            count: number;
        }>;
        description: string;
    };
    part: {
        kind: Kind<string>;
        description: string;
    };
    targets: {
        kind: Kind<string[]>;
        flag: false;
        description: string;
    };
    runsOn: {
        kind: Kind<string[]>;
        flag: false;
        description: string;
    };
    artifact: {
        kind: Kind<string>;
        flag: false;
        description: string;
    };
    shards: {
        kind: Kind<number>;
        flag: false;
        description: string;
    };
    lambda: {
        kind: Kind<string>;
        description: string;
    };
    workers: {
        kind: Kind<number>;
        default: number;
        description: string;
    };
    maxCost: {
        kind: Kind<number>;
        default: number;
        description: string;
    };
    concurrency: {
        kind: Kind<number>;
        description: string;
    };
    browser: {
        kind: Kind<string>;
        env: string;
        description: string;
    };
    headed: {
        kind: Kind<boolean>;
        default: boolean;
        description: string;
    };
    viewport: {
        kind: Kind<{
            width: number;
            height: number;
        }>;
        default: {
            width: number;
            height: number;
        };
        description: string;
    };
};
/** These choose where the other settings come from, so a config file cannot hold them. */
export declare const SELECTORS: {
    config: {
        kind: Kind<string>;
        description: string;
    };
    profile: {
        kind: Kind<string>;
        description: string;
    };
};
/** Secrets have no flag and no config key, so that they stay out of shell histories and repositories. */
export declare const SECRET_VARIABLES: {
    COMBER_HEADERS: string;
    COMBER_BASIC_AUTH: string;
    VERCEL_AUTOMATION_BYPASS_SECRET: string;
    SYNTH_EMAIL: string;
    SYNTH_PW: string;
    SYNTH_TOTP_SECRET: string;
    COMBER_API_TOKEN: string;
    COMBER_API_KEY: string;
    COMBER_API_AUTH_PROFILES: string;
    ANTHROPIC_API_KEY: string;
    COMBER_BASELINE_API_TOKEN: string;
    COMBER_BASELINE_API_KEY: string;
    COMBER_BASELINE_API_AUTH_PROFILES: string;
    COMBER_BASELINE_HEADERS: string;
    COMBER_BASELINE_BASIC_AUTH: string;
    COMBER_BASELINE_SYNTH_EMAIL: string;
    COMBER_BASELINE_SYNTH_PW: string;
    COMBER_BASELINE_SYNTH_TOTP_SECRET: string;
    COMBER_BASELINE_STORAGE_STATE: string;
};
/** Holds the `user:password` taken out of the URL. JSON leaves a symbol out, so no file can get it. */
export declare const URL_LOGIN: unique symbol;
type Table = typeof SETTINGS;
type Values = {
    [Key in keyof Table]: Table[Key]['kind'] extends Kind<infer T> ? T : never;
};
type AlwaysSet = {
    [Key in keyof Table]: Table[Key] extends {
        default: unknown;
    } ? Key : never;
}[keyof Table] | 'url';
export type Settings = Pick<Values, AlwaysSet> & Partial<Omit<Values, AlwaysSet>> & {
    [URL_LOGIN]?: string;
};
/** Typed values from the library, or text from flags. */
export type SettingsInput = {
    [Key in keyof Values]?: Values[Key] | string;
} & {
    config?: string;
    profile?: string;
};
export {};
