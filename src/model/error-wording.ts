// The words by which an error page is known.

export const ERROR_BOUNDARY =
  /something went wrong|unexpected (?:application )?error|application error|error boundary|^internal (?:server )?error$/i;

/** An app's own error page has words of its own, under the status. Only a heading counts, as any text may be a number. */
export const STATUS_HEADING = /^(?:error:? )?50[0-4](?:$|\W+(?:error|internal|server|oops))/i;
