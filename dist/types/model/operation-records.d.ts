/** One request of an operation. */
export interface CallRecord {
    /** What sets it apart from the plain request, such as `with page=2`. It is the same on every deploy, and empty for the plain one. */
    label: string;
    /** 0 if there was no answer. */
    status: number;
    /** It asks who is let in: a caller with no credentials, another role, or a role that does not own the record. */
    caller?: 'anonymous' | 'role' | 'stranger';
    /** The server did not let the caller in, whatever the status. */
    isDenied?: true;
    /** A GraphQL answer has `errors`. */
    hasErrors?: true;
    /** A stranger was let in to some records and not to others. */
    isMixed?: true;
    /** A refusal may come from the data. `value`: one was made up. `record`: the ids are real, but their record may lack this part. */
    doubt?: 'value' | 'record';
    /** The spec forbids its body. */
    isInvalid?: true;
    /** Absent if the answer is no list. */
    hasRecords?: boolean;
    /** The server's time, for the plain request. */
    ms?: number;
    /** A curl command that repeats it. Only a reading that confirms a difference has it. */
    command?: string;
}
/** All the values at one path of an answer. */
export interface FieldRecord {
    /** Such as `/items/*` or `/owner/id`. The items of a list and the keys of a map read `*`. */
    path: string;
    /** Their JSON types without null, such as `number|string`. */
    types: string;
    /** How many objects had it, if all did. */
    always?: number;
    /** What the spec says of it. */
    promise?: 'required' | 'optional';
    /** Its own fields or items were not recorded. */
    isCut?: true;
    /** The spec gives its type. */
    isTyped?: true;
    /** One byte of a hash of its values, to tell whether two deploys hold the same data. Absent for a private field. */
    digest?: number;
}
/** Of the ways in which a body breaks its schema, only the first few are kept. */
export declare const MAX_FAULTS = 5;
/** One of the broken rules that a signal stands for. */
export interface Fault {
    /** The label of the call that showed it. */
    call: string;
    rule: string;
    /** The path of the object that breaks it. */
    path?: string;
    /** The value that breaks it is null or an empty text. */
    isBlank?: true;
}
export interface OperationRecord {
    /** As in the contract. */
    key: string;
    tag?: string;
    /** The plain request is first. Empty if nothing was sent. */
    calls: CallRecord[];
    /** The shape of the plain request's answer. */
    fields?: FieldRecord[];
    /** For each of the step's signals, in their order. */
    faults?: Fault[][];
}
export declare function succeeded({ status, isDenied, hasErrors }: CallRecord): boolean;
/** What `extra.leftBehind` holds: the records that a run created and could not delete. */
export interface LeftRecord {
    /** Its URL's path where that is known, else the operation that made it. */
    record: string;
    why: string;
}
/** A 2xx may hold a refusal or errors, as GraphQL's does. */
export declare function describeStatus({ status, isDenied, hasErrors, }: Pick<CallRecord, 'status' | 'isDenied' | 'hasErrors'>): string;
