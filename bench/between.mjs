import { InvalidArgumentError } from 'commander';

/** Parses an option that is a whole number. */
export const between = (least, most) => (value) => {
  if (/^\d+$/.test(value) && value >= least && value <= most) return Number(value);
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};
