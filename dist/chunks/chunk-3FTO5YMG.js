import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/random-ids.ts
var FOLLOWERS = `abcdfgiklmnprstuvwxy baeilorsuy cacehiklorstuy dadegilorsuy eabcdefgilmnopqrstvwxy faefilortuy
  gaeghilnorsu haeiortuy iabcdefgklmnoprstvxz jaeosu kaeisy ladefilostuy mabeimopsuy nacdefgiknostuvy
  oabcdfgiklmnoprstuvwxy padehiloprstuy qu racdegiklmnorstuvy sacehiklmopstuwy tacehilorstuy uabcdegilmnprst
  vaeio waehinors xacipt yelmnpst zaeio`;
var COMMON_PAIRS = new Set(
  FOLLOWERS.split(/\s+/).flatMap(([first, ...followers]) => followers.map((next) => first + next))
);
function wordLikeness(token) {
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
var NEXT_BUILD_ID = /(\/_next\/(?:data|static)\/)(?!(?:chunks|css|media|webpack|development|immutable)\/)[^/\s]+(?=\/)/g;
var TURBOPACK_CHUNK = /(\/static\/(?:immutable\/)?chunks\/(?:turbopack-)?)\d[\w~.-]{12}(?=\.(?:js|css)\b)/g;
var BUNDLE_HASH = /(?<=[^/\s][-.])[\w-]{8}(?=(?:\.(?:chunk|bundle|min))?\.(?:[cm]?js|css|wasm|woff2?|svg|png|jpe?g|webp)\b)/g;
var WORDS = /^(?:[a-z_-]+|[A-Z]?[a-z]{3,}(?:[A-Z][a-z]{3,})?)$/;
function isRandom(token) {
  if (!/[a-z]/.test(token)) return false;
  if (/[A-Z]/.test(token)) {
    const name = /^[A-Za-z][a-z]{4,}(?=[-_])/.exec(token)?.[0];
    return token.length >= 16 && wordLikeness(token) < 0.6 && !(name && wordLikeness(name) > 0.8);
  }
  return /^[a-z\d]+$/.test(token) && /\d[a-z]/.test(token) && wordLikeness(token) < 0.35;
}
function foldBuildIds(text) {
  return text.replace(NEXT_BUILD_ID, "$1*").replace(TURBOPACK_CHUNK, "$1*").replace(BUNDLE_HASH, (hash) => WORDS.test(hash) && wordLikeness(hash) > 0.6 ? hash : "*");
}
function foldBundleHashes(text) {
  return text.replace(BUNDLE_HASH, "*");
}
function foldRandomIds(text) {
  return foldBuildIds(text).replace(/(?<![\w%-])[\w-]{6,}/g, (token) => isRandom(token) ? "*" : token);
}

export {
  wordLikeness,
  foldBuildIds,
  foldBundleHashes,
  foldRandomIds
};
