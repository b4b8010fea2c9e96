/** Takes secrets and personal data out of whatever is about to be written or shown. */
export declare class Redactor {
    private readonly options;
    private readonly secrets;
    /** Hidden too, but not before a signature is made. */
    private readonly others;
    private readonly cookies;
    /** `secretsOnly` is for a caller who asked for a page's content, and needs its links and URLs. */
    constructor(secrets: Iterable<string>, options?: {
        secretsOnly?: boolean;
    });
    /** A secret that the run was given. */
    learn(secret: string): void;
    /** A cookie that the app has set during the crawl. */
    learnCookie(name: string, value: string): void;
    /** A URL that the user gave, which may hold a share token. */
    learnUrl(address: string): void;
    /** Someone's data, to be hidden where it follows `prefix`, such as `name=`. */
    learnPrivate(prefix: string, value: string): void;
    /** The text that a signature is made from. Ignore rules name signatures, so what this masks must never change. */
    forSignature(text: string): string;
    text(text: string): string;
    /** As `text`, but leaves personal data and the tokens of links. */
    withoutSecrets(text: string): string;
    /** A copy of JSON-like data with every string redacted. */
    deep<T>(value: T): T;
    /** As `deep`, with the further masks of an audit trail. */
    forAudit<T>(value: T): T;
    private redactPrivate;
    private redactLearnt;
}
