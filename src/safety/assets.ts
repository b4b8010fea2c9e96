import { percentDecode } from '../model/route-template.ts';
import { destructiveWord } from './destructive-urls.ts';

const CODE_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|s?css|less|map|wasm)$/i;
const MEDIA_FILE = /\.(?:svg|png|jpe?g|gif|webp|avif|ico|bmp|woff2?|[ot]tf|eot|mp[34]|webm|ogg|wav)$/i;
/** Development servers serve these as modules. */
const IMPORTED_FILE = /\.(?:mdx?|json)$/i;
const ASSET_TYPE = /^(?:Image|Stylesheet|Font|Script|Media)$/;
/** The script of a worker is `Other`. */
const PREFETCH_TYPE = /^(?:Prefetch|Other)$/;
/** No route of an app lies below these. */
const BUILD_FOLDER = /\/(?:_next\/static|_nuxt|_astro|_app\/immutable|node_modules)\//;
/** A file directly in one of these is no record, and its name no action. */
const ASSET_FOLDER = /\/(?:assets|static|chunks|dist|icons|svg|js|css|fonts)\/[^/]+$/;
/** A component's or a hashed chunk's file, in any folder. */
const CHUNK = /\/(?:[A-Z][\w.-]*|[\w.-]{1,100}[.-][\w-]{8,40})\.(?:m?js|css|wasm)$/;

/**
 * Whether a request is for a file of the app itself, whose name may hold any word. An extension alone does not show
 * that: `/files/delete/logo.png` deletes a logo.
 */
export function isStaticAsset(pathname: string, resourceType = ''): boolean {
  if (!pathname.includes('.')) return false;
  const path = percentDecode(percentDecode(pathname));
  if (/;|\.\.[/\\]/.test(path)) return false;
  const isCode = CODE_FILE.test(path);
  if (!isCode && !MEDIA_FILE.test(path))
    return resourceType === 'Script' && IMPORTED_FILE.test(path) && !/\/\d+\//.test(path);
  if (ASSET_TYPE.test(resourceType) || (isCode && PREFETCH_TYPE.test(resourceType))) return true;
  // Service workers, chunk preloaders and icon components get their files by `fetch`.
  return (
    BUILD_FOLDER.test(path) ||
    ((ASSET_FOLDER.test(path) || CHUNK.test(path)) && !destructiveWord(path.replace(/[^/]+$/, '')))
  );
}
