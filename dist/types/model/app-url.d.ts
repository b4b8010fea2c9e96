export declare const PLATFORMS: {
    readonly native: readonly ['android', 'ios'];
    readonly desktop: readonly ['windows', 'macos', 'linux'];
};
export type DeviceKind = keyof typeof PLATFORMS;
export type Platform = (typeof PLATFORMS)[DeviceKind][number];
export declare function isDevice(kind: string | undefined): kind is DeviceKind;
export declare function kindOf(platform: string): DeviceKind | undefined;
export declare function appAddress(platform: Platform, app: string): string;
/** The parts of an app's URL. Undefined for any other URL. */
export declare function appAt(address: string): {
    kind: DeviceKind;
    platform: Platform;
    app: string;
} | undefined;
