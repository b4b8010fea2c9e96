import type { Action } from './step.ts';
/** `totp` gives the present one-time code for the secret in that variable. */
export type SecretReference = {
    env: string;
} | {
    totp: string;
};
export type StepValue = string | SecretReference;
/** Alternatives, each a path through ancestors and shadow roots. */
export type Selectors = string[][];
export interface AssertedNavigation {
    type: 'navigation';
    url?: string;
    title?: string;
}
interface Shared {
    timeout?: number;
    /** `main`, or the address of a popup. */
    target?: string;
    /** A path of frame indexes. */
    frame?: number[];
    assertedEvents?: AssertedNavigation[];
    /** Lets a step of a crawl use a control that the names rule refuses. */
    allowUnsafeName?: boolean;
    /** The crawl's own step that this one was made from. */
    recorded?: Action;
}
export interface Aimed {
    selectors: Selectors;
    offsetX?: number;
    offsetY?: number;
}
export type MouseButton = 'primary' | 'auxiliary' | 'secondary' | 'back' | 'forward';
export interface ElementCondition {
    operator?: '>=' | '==' | '<=';
    count?: number;
    visible?: boolean;
    properties?: Record<string, unknown>;
    attributes?: Record<string, string>;
}
export interface StepFields {
    navigate: {
        url: string;
    };
    click: Aimed & {
        button?: MouseButton;
        duration?: number;
    };
    doubleClick: StepFields['click'];
    hover: Aimed;
    change: {
        selectors: Selectors;
        value: StepValue;
    };
    keyDown: {
        key: string;
    };
    keyUp: {
        key: string;
    };
    scroll: {
        selectors?: Selectors;
        x?: number;
        y?: number;
    };
    close: object;
    setViewport: {
        width: number;
        height: number;
        deviceScaleFactor?: number;
        isMobile?: boolean;
        hasTouch?: boolean;
    };
    emulateNetworkConditions: {
        download: number;
        upload: number;
        latency: number;
    };
    waitForElement: {
        selectors: Selectors;
    } & ElementCondition;
    waitForExpression: {
        expression: string;
    };
    customStep: {
        name: string;
        parameters?: unknown;
    };
    back: object;
    press: {
        key: string;
        selectors?: Selectors;
    };
    select: {
        selectors: Selectors;
        value: StepValue;
    };
    check: {
        selectors: Selectors;
        checked?: boolean;
    };
    upload: {
        selectors: Selectors;
        files: string[];
    };
    drag: {
        selectors: Selectors;
        to: Selectors;
    };
    /** A crawl's own step has no `files`: it drops a dummy. */
    dropFile: {
        selectors: Selectors;
        files?: string[];
    };
    dialog: {
        accept: boolean;
        value?: StepValue;
    };
    assertText: {
        text: string;
        selectors?: Selectors;
        absent?: boolean;
    };
    assertUrl: {
        url: string;
    };
    evaluate: {
        expression: string;
        name?: string;
    };
    extract: {
        selectors: Selectors;
        name?: string;
        attribute?: string;
        all?: boolean;
    };
    screenshot: {
        name?: string;
        fullPage?: boolean;
    };
}
export type StepType = keyof StepFields;
export type StepOf<Type extends StepType> = {
    type: Type;
} & Shared & StepFields[Type];
export type FileStep = {
    [Type in StepType]: StepOf<Type>;
}[StepType];
export interface StepFile {
    /** What errors call it. */
    name: string;
    timeout?: number;
    steps: FileStep[];
}
export {};
