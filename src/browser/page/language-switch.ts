const CODES = 'ar bg cs da de el en es fa fi fr he hi hu id it ja km ko lv nb nl pl pt ro ru sk sv th tr uk vi zh';

let languages: string[] | undefined;

/** Whether a name, such as "Deutsch" or "Chinese (Simplified)", offers a language. */
export function namesLanguage(name: string): boolean {
  languages ??= CODES.split(' ').flatMap((code) =>
    [code, 'en'].map((locale) => String(new Intl.DisplayNames(locale, { type: 'language' }).of(code)).toLowerCase()),
  );
  const lower = name.toLowerCase();
  return languages.some((language) => lower.includes(language));
}
