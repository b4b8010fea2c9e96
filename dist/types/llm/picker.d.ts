import type { Picker, PictureSubject, Question } from '../model/picker.ts';
import type { ExploreTask } from '../model/task.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Claude } from './claude.ts';
/** Claude is shown only controls that have passed the safety rules, and its reply can only point at those. */
export declare class ClaudePicker implements Picker {
    private readonly claude;
    private readonly redactor;
    readonly first: Set<string>;
    /** By unit. The reviewer sends their screenshots after the crawl. */
    readonly subjects: Map<string, PictureSubject>;
    private readonly labels;
    private readonly formIds;
    private readonly unordered;
    private readonly rejectedForms;
    private isClosed;
    constructor(claude: Claude, redactor: Redactor);
    ask(questions: readonly Question[], add: (task: ExploreTask) => void): void;
    finishQuestions(): Promise<void> | undefined;
    /** Asks nothing more. */
    close(): void;
    private queueControls;
    private order;
    private propose;
    private describe;
    /**
     * A line break could submit the form, a word such as DELETE could confirm something, and a redacted value cannot be
     * replayed.
     */
    private mayType;
}
