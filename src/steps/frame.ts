import type { Protocol } from 'devtools-protocol';
import { ProtocolError, type Session } from '../browser/cdp.ts';
import type { Point } from '../browser/page/protocol.ts';
import type { Filter, Tools } from './page/main.ts';
import toolScript from './page/main.ts?bundle';
import { RetryableStepError, StepError } from './retry.ts';
import type { StepTarget } from './step-target.ts';

const WORLD = 'comber-steps';
export const OBJECT_GROUP = WORLD;
/** A name such as `window.jQuery` only asks whether a function is there. */
const FUNCTION_LITERAL = /^[\s(]*(?:async\b\s*)?(?:function\b|(?:\(.*?\)|[\w$]+)\s*=>)/s;

/** A node in the page. */
export class Handle {
  constructor(readonly objectId: string) {}
}

/** A list of nodes that stays in the page, as a handle for each of thousands is slow. */
export class Found extends Handle {
  constructor(
    objectId: string,
    readonly count: number,
  ) {
    super(objectId);
  }
}

type Remote<Args> = {
  [Index in keyof Args]: NonNullable<Args[Index]> extends Node[]
    ? Found | Extract<Args[Index], undefined>
    : NonNullable<Args[Index]> extends Node | ParentNode
      ? Handle
      : Args[Index];
};
type Finder = { [Name in keyof Tools]: ReturnType<Tools[Name]> extends Node[] ? Name : never }[keyof Tools];

/** The id of a page's top frame lasts over its navigations. */
const topFrames = new WeakMap<Session, string>();

function resultOf({ result, exceptionDetails }: Protocol.Runtime.EvaluateResponse): Protocol.Runtime.RemoteObject {
  if (!exceptionDetails) return result;
  const [said] = (exceptionDetails.exception?.description ?? exceptionDetails.text).split('\n');
  throw new (said?.startsWith('SyntaxError') ? StepError : RetryableStepError)(`met an error: ${said}`);
}

/** One document of a page. Arguments travel as data, and are never part of a script. */
export class Frame {
  private constructor(
    /** The tab or popup, which takes all input. */
    readonly page: Session,
    readonly session: Session,
    private readonly id: string,
    private readonly world: number,
    /** Its handles last until this group is released. */
    private readonly group: string,
    private readonly owner?: { frame: Frame; element: Handle; document?: number },
  ) {}

  static async top(page: Session, group = OBJECT_GROUP): Promise<Frame> {
    const id = topFrames.get(page) ?? (await page.send('Page.getFrameTree')).frameTree.frame.id;
    topFrames.set(page, id);
    return Frame.enter(page, page, id, group);
  }

  private static async enter(
    page: Session,
    session: Session,
    frameId: string,
    group: string,
    owner?: Frame['owner'],
  ): Promise<Frame> {
    const { executionContextId } = await session.send('Page.createIsolatedWorld', { frameId, worldName: WORLD });
    return new Frame(page, session, frameId, executionContextId, group, owner).with(toolScript);
  }

  /** The document in one of this frame's iframes. */
  async inside(element: Handle, stepTarget: Pick<StepTarget, 'frame'>): Promise<Frame> {
    const { node } = await this.session.send('DOM.describeNode', { objectId: element.objectId });
    if (!node.frameId) throw new RetryableStepError('found an empty frame');
    const document = node.contentDocument?.backendNodeId;
    const session = (document ? undefined : stepTarget.frame(node.frameId)) ?? this.session;
    return Frame.enter(this.page, session, node.frameId, this.group, { frame: this, element, document });
  }

  /** Whether a frame is this one, or holds it. */
  isWithin(frameId: string): boolean {
    return frameId === this.id || !!this.owner?.frame.isWithin(frameId);
  }

  /** Runs a bundle in the isolated world. */
  async load(script: string): Promise<void> {
    resultOf(await this.session.send('Runtime.evaluate', { expression: script, contextId: this.world }));
  }

  /** As `load`, without the wait: commands are carried out in order. */
  with(script: string): this {
    this.session.post('Runtime.evaluate', { expression: script, contextId: this.world });
    return this;
  }

  ask<Name extends keyof Tools>(
    name: Name,
    ...args: Remote<Parameters<Tools[Name]>>
  ): Promise<ReturnType<Tools[Name]>> {
    return this.valueFrom(`comberSteps.${name}`, args as unknown[]);
  }

  find<Name extends Finder>(name: Name, ...args: Remote<Parameters<Tools[Name]>>): Promise<Handle[]> {
    return this.nodesFrom(`comberSteps.${name}`, args as unknown[]);
  }

  /** As `find`, but the nodes stay in the page. */
  list<Name extends Finder>(name: Name, ...args: Remote<Parameters<Tools[Name]>>): Promise<Found> {
    return this.listFrom(`comberSteps.${name}`, args as unknown[]);
  }

  async first(found: Found, filter?: Filter): Promise<Handle | undefined> {
    const { objectId } = await this.invoke('comberSteps.first', [found, filter], false);
    return objectId ? new Handle(objectId) : undefined;
  }

  /** Calls a function that a bundle has defined. */
  async valueFrom<Value>(tool: string, args: unknown[] = []): Promise<Value> {
    return (await this.invoke(tool, args, true)).value;
  }

  async nodesFrom(tool: string, args: unknown[] = []): Promise<Handle[]> {
    return this.handlesIn(await this.listFrom(tool, args));
  }

  async handlesIn({ objectId, count }: Found): Promise<Handle[]> {
    if (!count) return [];
    const { result } = await this.session.send('Runtime.getProperties', { objectId, ownProperties: true });
    return result.flatMap(({ value }) => (value?.subtype === 'node' ? new Handle(value.objectId as string) : []));
  }

  async adopt(backendNodeId: number): Promise<Handle> {
    const place = { backendNodeId, executionContextId: this.world, objectGroup: this.group };
    return new Handle((await this.session.send('DOM.resolveNode', place)).object.objectId as string);
  }

  /** Evaluates a step's expression in the page's main world. It may use `await`, and if it is a function, that is called. */
  async evaluate(written: string): Promise<unknown> {
    const { session, group: objectGroup } = this;
    const callOn = (objectId: string | undefined, body: string, returnByValue: boolean) =>
      session.send('Runtime.callFunctionOn', {
        objectId,
        functionDeclaration: `async function () { ${body} }`,
        objectGroup,
        awaitPromise: true,
        returnByValue,
      });
    const isFunction = FUNCTION_LITERAL.test(written);
    const bare = `(${written.replace(/;\s*$/, '')}\n)`;
    // A function with no name is not a statement.
    const expression = /^\s*(?:async\s+)?function\s*\(/.test(written) ? bare : written;
    const backendNodeId = this.owner?.document;
    const document = backendNodeId && (await session.send('DOM.resolveNode', { backendNodeId, objectGroup })).object;
    const { objectId, type, value } = resultOf(
      await (document
        ? callOn(document.objectId, `return ${bare}`, false)
        : session.send('Runtime.evaluate', { expression, objectGroup, replMode: true, awaitPromise: true })),
    );
    if (!objectId) return value;
    if (type === 'function' && !isFunction) return {};
    return resultOf(await callOn(objectId, type === 'function' ? 'return this()' : 'return this', true)).value;
  }

  /** A point of this frame, as a point of the page. */
  async onPage({ x, y }: Point): Promise<Point> {
    if (!this.owner) return { x, y };
    const corner = await this.owner.frame.ask('contentCorner', this.owner.element);
    return this.owner.frame.onPage({ x: x + corner.x, y: y + corner.y });
  }

  private async listFrom(tool: string, args: unknown[]): Promise<Found> {
    const { objectId = '', description = '' } = await this.invoke(tool, args, false);
    return new Found(objectId, Number(/^Array\((\d+)\)/.exec(description)?.[1] ?? 0));
  }

  private async invoke(tool: string, args: unknown[], returnByValue: boolean): Promise<Protocol.Runtime.RemoteObject> {
    const answer = await this.session.send('Runtime.callFunctionOn', {
      functionDeclaration: `(...args) => ${tool}(...args)`,
      executionContextId: this.world,
      arguments: args.map((value) => (value instanceof Handle ? { objectId: value.objectId } : { value })),
      objectGroup: this.group,
      returnByValue,
    });
    // Ids of contexts start again in a new process, so this one may now be another's.
    if (answer.exceptionDetails?.exception?.className === 'ReferenceError')
      throw new ProtocolError('The page has left');
    return resultOf(answer);
  }
}
