import type { ControlRef } from './step.ts';
import type { ExploreTask } from './task.ts';
/** What a form says, and what its fields ask for. */
export interface FormReading {
    complaints: string[];
    /** By key, for the fields that may be given a value: their type, pattern, placeholder and the like. */
    rules: Record<string, string>;
}
/** Safe controls that have yet to be used. */
export interface OrderQuestion {
    kind: 'order';
    controls: ControlRef[];
}
/** A form refused the values that we made up. */
export interface FormQuestion {
    kind: 'form';
    id: string;
    complaints: string[];
    fields: (ControlRef & {
        rules: string;
        tried: string;
    })[];
    /** Uses the form again, once it has been given `values`. Like any task, it is not redacted. */
    retry: ExploreTask;
}
/** What can be checked only in a screenshot. */
export type PictureSubject = 'canvas' | 'upload' | 'drag';
/** The unit's last screenshot shows it. */
export interface PictureQuestion {
    kind: 'picture';
    unit: string;
    subject: PictureSubject;
}
export type Question = OrderQuestion | FormQuestion | PictureQuestion;
/** Works beside the crawl. None of its methods throws. */
export interface Picker {
    /** It only ever grows. */
    readonly first: ReadonlySet<string>;
    /** Returns at once. `add` may be called at any later time. */
    ask(questions: readonly Question[], add: (task: ExploreTask) => void): void;
    /** The crawl has run out of work. Gives a promise if tasks may still come. */
    finishQuestions(): Promise<void> | undefined;
}
