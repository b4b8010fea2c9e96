/** What the code outside the drivers must know of a kind of target. */
interface Capabilities {
  /** All its units are known before the run, as an API's operations are, and each is one action. Otherwise they are discovered. */
  unitsAreStarts: boolean;
  /** Its requests pass Comber's guard. */
  isGuarded: boolean;
  /** It has a URL, so any job can open it or another deploy of it. An app on a device is there for one job only. */
  hasUrl: boolean;
  /** The error of a run that could open nothing. */
  nothingTested(wasOutOfTime: boolean): string;
}

const APP: Capabilities = {
  unitsAreStarts: false,
  isGuarded: false,
  hasUrl: false,
  nothingTested: (wasOutOfTime) =>
    `The app did not come up, so nothing was tested. ${wasOutOfTime ? 'Raise --max-ms' : 'Check that it starts by hand'}.`,
};

export const CAPABILITIES = {
  web: {
    unitsAreStarts: false,
    isGuarded: true,
    hasUrl: true,
    nothingTested: (wasOutOfTime) =>
      `No page loaded, so nothing was tested. ${wasOutOfTime ? 'Raise --max-ms, or check that the server answers' : 'Check that the URL opens in a browser'}.`,
  },
  api: {
    unitsAreStarts: true,
    isGuarded: true,
    hasUrl: true,
    nothingTested: () => 'No operation could be tested. The ledger says why; a seed file or credentials may help.',
  },
  native: APP,
  desktop: APP,
} satisfies Record<string, Capabilities>;

export type TargetKind = keyof typeof CAPABILITIES;
