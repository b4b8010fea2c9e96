/**
 * What the baseline did at the last of some steps, as one condition that a replay or an exported test can check.
 * A `path` is a route template, such as `/orders/*`, relative to the deploy's root. A `text` is one whole visible line.
 */
export type Expectation = {
    type: 'text';
    text: string;
    isShown: boolean;
} | {
    type: 'control';
    role: string;
    name: string;
    isShown: boolean;
}
/** `state` is one of `expanded`, `selected`, `checked` and `pressed`. */
 | {
    type: 'state';
    role: string;
    name: string;
    state: string;
    isOn: boolean;
}
/** The step makes this request. With `isAnswered`, it also gets a status below 400. */
 | {
    type: 'request';
    method: string;
    path: string;
    isAnswered?: boolean;
} | {
    type: 'destination';
    path: string;
}
/** The step changes the document, scrolls, stores or copies something, or opens a dialog. */
 | {
    type: 'any-effect';
}
/** Nothing covers the step's control. */
 | {
    type: 'usable';
}
/** The page's style sheets hold at least so many rules. */
 | {
    type: 'styles';
    rules: number;
}
/** The page shows at least so many controls. */
 | {
    type: 'controls';
    count: number;
}
/** An API's operation promises and answers as it did. Only the baseline can tell that. */
 | {
    type: 'operation';
};
