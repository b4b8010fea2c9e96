export interface Prompt<Reply = unknown> {
    /** Completes "Claude could not …". */
    purpose: string;
    system: string;
    schema: object;
    /** The longest reply. */
    maxTokens: number;
    /** The prompt is not sent once this share of the budget is used, which keeps the rest for the final review. */
    share: number;
    /** For the type alone. */
    reply?: Reply;
}
export declare const ORDER: Prompt<{
    first: number[];
}>;
export declare const VALUES: Prompt<{
    values: {
        form: number;
        field: number;
        value: string;
    }[];
}>;
export declare const NOTES: Prompt<{
    notes: {
        finding: number;
        text: string;
        likelyNoise: boolean;
    }[];
}>;
export declare const COMMENTS: Prompt<{
    comments: {
        picture: number;
        text: string;
    }[];
}>;
