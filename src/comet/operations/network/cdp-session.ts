import type { Session } from '../../../browser/cdp.ts';
import type { Call } from '../../daemon/call.ts';
import type { GuardedTab } from '../../daemon/guarded-tab.ts';

type SetUp = (session: Session) => Promise<unknown>;

/** Out-of-process frames and workers are paused until they are set up too. */
async function setUpWithChildren(session: Session, setUp: SetUp): Promise<void> {
  session.on('Target.attachedToTarget', ({ sessionId }) => {
    const child = session.child(sessionId);
    setUpWithChildren(child, setUp).catch(() => {});
    child.post('Runtime.runIfWaitingForDebugger');
  });
  const filter = [{ type: 'iframe' }, { type: 'worker' }];
  await Promise.all([
    setUp(session),
    session.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: true, flatten: true, filter }),
  ]);
}

/** Returns `setUp` a DevTools session of its own while `work` runs. The browser undoes all that it did when it ends. */
export async function withCdpSession(
  call: Call,
  tab: GuardedTab,
  { setUp, intercepts }: { setUp: SetUp; intercepts?: boolean },
  work: (session: Session) => Promise<unknown>,
): Promise<void> {
  const { root } = await call.browser();
  const { sessionId } = await root.send('Target.attachToTarget', { targetId: tab.id, flatten: true });
  try {
    const session = root.child(sessionId);
    const begin = (): Promise<void> => setUpWithChildren(session, setUp);
    await (intercepts ? tab.act('intercept', begin) : tab.read(begin));
    await work(session);
  } finally {
    await root.send('Target.detachFromTarget', { sessionId }).catch(() => {});
  }
}
