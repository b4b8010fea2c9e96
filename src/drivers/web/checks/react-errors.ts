const SERVER_MISMATCH = "Hydration failed: the server's HTML differs from what the client rendered";

/** The errors that an app's own code usually causes. A production build of React gives only their numbers. */
const MEANINGS: Record<string, string | undefined> = {
  31: 'A plain object was rendered as a child',
  130: 'A component is undefined, as after a wrong import',
  152: 'A component returned nothing',
  185: 'State updates set each other off without end',
  300: 'A component ran fewer hooks than before',
  301: 'A component set its state on every render',
  310: 'A component ran more hooks than before',
  321: 'A hook was called outside a component',
  418: SERVER_MISMATCH,
  419: 'The server could not finish rendering a Suspense boundary',
  422: 'Hydration of a Suspense boundary failed',
  423: 'Hydration failed, so the client rendered the whole page again',
  425: SERVER_MISMATCH,
  441: 'A server component threw',
};

/** The message stays whole after the explanation, as ignore rules may quote it. Its stack is React's, so it names the page. */
export function explainReactError(message: string, page?: string): string {
  const meaning = MEANINGS[/Minified React error #(\d+)/.exec(message)?.[1] ?? ''];
  return meaning ? `${meaning}${page ? ` (at ${page})` : ''}. ${message}` : message;
}
