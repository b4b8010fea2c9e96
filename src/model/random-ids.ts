// Tells ids that a build or a database made up from words, by where they stand and by how they are spelt.

/** For each letter, those that often follow it in English words and in identifiers. */
const FOLLOWERS = `abcdfgiklmnprstuvwxy baeilorsuy cacehiklorstuy dadegilorsuy eabcdefgilmnopqrstvwxy faefilortuy
  gaeghilnorsu haeiortuy iabcdefgklmnoprstvxz jaeosu kaeisy ladefilostuy mabeimopsuy nacdefgiknostuvy
  oabcdfgiklmnoprstuvwxy padehiloprstuy qu racdegiklmnorstuvy sacehiklmopstuwy tacehilorstuy uabcdegilmnprst
  vaeio waehinors xacipt yelmnpst zaeio`;
const COMMON_PAIRS = new Set(
  FOLLOWERS.split(/\s+/).flatMap(([first, ...followers]) => followers.map((next) => first + next)),
);

/** The share of a token's neighbouring characters that could stand so in a word. Words have over 0.8, random ids about 0.25. */
export function wordLikeness(token: string): number {
  const text = /[a-z]/.test(token) ? token : token.toLowerCase();
  let common = 0;
  let pairs = 0;
  for (let index = 1; index < text.length; index++) {
    const pair = text.slice(index - 1, index + 1);
    if (/[-_]|\d\d/.test(pair)) continue;
    pairs++;
    if (/[a-z]$/.test(pair) && COMMON_PAIRS.has(pair.toLowerCase())) common++;
  }
  return pairs ? common / pairs : 0;
}

const NEXT_BUILD_ID =
  /(\/_next\/(?:data|static)\/)(?!(?:chunks|css|media|webpack|development|immutable)\/)[^/\s]+(?=\/)/g;
const TURBOPACK_CHUNK = /(\/static\/(?:immutable\/)?chunks\/(?:turbopack-)?)\d[\w~.-]{12}(?=\.(?:js|css)\b)/g;
const BUNDLE_HASH =
  /(?<=[^/\s][-.])[\w-]{8}(?=(?:\.(?:chunk|bundle|min))?\.(?:[cm]?js|css|wasm|woff2?|svg|png|jpe?g|webp)\b)/g;
const WORDS = /^(?:[a-z_-]+|[A-Z]?[a-z]{3,}(?:[A-Z][a-z]{3,})?)$/;

function isRandom(token: string): boolean {
  if (!/[a-z]/.test(token)) return false;
  if (/[A-Z]/.test(token)) {
    // A name before the id, as in `Chart-…`, tells one thing from another.
    const name = /^[A-Za-z][a-z]{4,}(?=[-_])/.exec(token)?.[0];
    return token.length >= 16 && wordLikeness(token) < 0.6 && !(name && wordLikeness(name) > 0.8);
  }
  return /^[a-z\d]+$/.test(token) && /\d[a-z]/.test(token) && wordLikeness(token) < 0.35;
}

/** Puts `*` for the hashes in bundles' names and for the ids of builds, which their position gives away. */
export function foldBuildIds(text: string): string {
  return text
    .replace(NEXT_BUILD_ID, '$1*')
    .replace(TURBOPACK_CHUNK, '$1*')
    .replace(BUNDLE_HASH, (hash) => (WORDS.test(hash) && wordLikeness(hash) > 0.6 ? hash : '*'));
}

/** For bundles that are known to have a hash. */
export function foldBundleHashes(text: string): string {
  return text.replace(BUNDLE_HASH, '*');
}

/** As `foldBuildIds`, and for any other token that is clearly random. */
export function foldRandomIds(text: string): string {
  return foldBuildIds(text).replace(/(?<![\w%-])[\w-]{6,}/g, (token) => (isRandom(token) ? '*' : token));
}
