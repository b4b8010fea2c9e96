import type { Refusal } from './ledger.ts';
import type { ControlAction, ControlRef, ControlStep } from './step.ts';
/** What using a control probably does to its neighbours. It decides the order, never safety. */
export type ControlPurpose = 'filters' | 'switches' | 'advances' | 'closes' | 'narrows';
/** The role of a control that stands for the button that closes a foreign frame. */
export declare const FRAME_CLOSER = "frame closer";
/** Something that a person can use. */
export interface Control extends ControlRef {
    /** `follow` is a destination that nothing intercepts, so there is no need to touch it. */
    action: ControlAction | 'follow';
    /** Every source of its name, for the names rule. */
    labels: string[];
    value?: string;
    href?: string;
    /** The method that a link asks for, where it is not GET. */
    method?: string;
    /** Its markup asks a router to put the answer into this page, so its URL may not be a page. */
    loadsFragment?: true;
    /** The driver's own reason to leave it alone. */
    refusal?: Refusal;
    purpose?: ControlPurpose;
    /** Shared by the fields and buttons that belong together. */
    form?: string;
    /** Present on a field that its form needs. */
    field?: 'empty' | 'filled';
    /** Shared by controls that repeat, so that a sample can stand for them. */
    group?: string;
    /** Shared by the controls of an identical header, navigation or footer, on any page. */
    region?: string;
    /** Changes when the app replaces the control with a new one. */
    instance?: number;
    /** How many layers lie below it, where the driver lists only the top layer's controls. */
    depth?: number;
    /** Which of `expanded`, `selected`, `checked` and `pressed` it is. */
    state?: string;
    /** It is part of a list's row. */
    inRow?: true;
    disabled?: boolean;
    /** A dialog or an overlay lies over it. */
    covered?: boolean;
    /** What covers it is a modal dialog or a backdrop. */
    behindWall?: true;
    /** For a `FRAME_CLOSER`, the URL that its frame was given. */
    frameUrl?: string;
}
/** What is in view. */
export interface Snapshot {
    address: string;
    controls: Control[];
    /** Tells apart states that have the same controls, such as the steps of a tour. */
    content: string;
    /** The lines of text outside controls. In a list's row, a line is followed by a tab and the list's heading. */
    text?: string;
    /** Changes when the app is translated, which gives every control another name. */
    language?: string;
}
export declare function refOf({ key, role, name }: ControlRef): ControlRef;
export declare function stepFor(control: Control): ControlStep;
