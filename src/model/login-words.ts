// The words and paths of login pages, for what a form's structure cannot decide.

const SIGN_IN_WORDS =
  'log[ -]?(?:in|on)|sign[ -]?(?:in|on)|anmelden|einloggen|anmeldung|se connecter|connexion|me connecter|s.identifier|iniciar sesi[oó]n|inicia sesi[oó]n|acceder|ingresar|entrar|iniciar sess[aã]o|fazer login|acessar|accedi|inloggen|aanmelden|logga in|logg inn|log ind|kirjaudu(?: sisään)?|zaloguj(?: się)?|přihlásit(?: se)?|bejelentkezés|autentificare|giri[sş](?: yap)?|masuk|đăng nhập|войти|вход|увійти|σύνδεση|تسجيل الدخول|ورود|התחבר(?:ות)?|כניסה|लॉग ?इन(?: करें)?|साइन इन(?: करें)?|ログイン|サインイン|登 ?录|登 ?入|登錄|로그인|เข้าสู่ระบบ';

export const SAYS_SIGN_IN = new RegExp(`(?<![a-z])(?:${SIGN_IN_WORDS})(?![a-z])`, 'iu');
/** Wording of a login wall that would not name a button. */
const ACCESS_NOTICE = /anmeld|connecter|password.protected|enter (?:the )?password|authentication required/i;

export function mentionsLogin(text: string): boolean {
  return SAYS_SIGN_IN.test(text) || ACCESS_NOTICE.test(text);
}

let signInName: RegExp | undefined;

/** Whether this is the whole name of a control that leads to the login: "Log in / Register" is, "Login history" is not. */
export function isSignInName(name: string): boolean {
  // Built on first use, so that the page script, which never calls this, leaves it out.
  signInName ??= new RegExp(
    `^[^\\p{L}]*(?:(?:member|customer|user|admin|staff) |[^/|]{2,20}(?: ?[/|] ?| or ))?(?:${SIGN_IN_WORDS})(?: now| here| to .{2,30}|(?: ?[/|] ?| or ).{2,20})?[^\\p{L}]*$`,
    'iu',
  );
  return signInName.test(name);
}

export const BY_PASSWORD =
  /(?:with|use|using|mit|avec|con|com) .{0,12}(?:e-?mail|password|passwort|username|mot de passe)/i;
export const SIGN_UP =
  /sign[ -]?up|regist|create .{0,12}account|join\b|get started|subscribe|newsletter|konto erstellen|inscri|créer un compte|crear .{0,4}cuenta|cadastr|criar conta|iscriviti|zarejestruj|регистр|kayıt|登録|注册|註冊|가입/i;
export const CONTINUES =
  /continu|next|submit|verify|confirm|weiter|bestätigen|suivant|valider|siguiente|avanti|próxim|volgende|dalej|далее|продолж|次へ|続行|下一步|继续|다음|계속/i;
/** Buttons of a login form that do something else. */
export const OTHER_BUTTON =
  /forgot|reset|show|hide|reveal|visib|cancel|close|\bback\b|resend|passkey|magic|\bsso\b|google|github|gitlab|microsoft|apple|facebook|vergessen|oubli|olvid/i;
/** Any URL of a login flow: the form, registration, or an identity provider's redirect. */
export const LOGIN_PATH = /log[-_]?[io]n|sign[-_]?(in|up|on)|register|auth|sso\b|session/i;
/** The path of the login form itself. */
export const LOGIN_FORM_PATH = /(?:^|[/#])(?:log[-_]?[io]n|sign[-_]?in|sessions?\/new)(?:\.\w+)?\/?$/i;
export const NAMES_USER = /user|e-?mail|login|account|identifi|benutzer|usuario|utilisateur/i;
export const NAMES_CODE =
  /one.?time|(?<![a-z])t?otp|2fa|mfa|two.?factor|passcode|authenticator|(?:verification|authentication).?code/i;
export const SAYS_REFUSED =
  /invalid|incorrect|wrong|failed|not (?:match|valid|found|recogni)|denied|locked|too many|unable to|try again|falsch|ungültig|fehlgeschlagen|erron|inválid|errat|onjuist|ongeldig|nieprawid|неверн|неправильн|正しくありません|間違|错误|錯誤|올바르지|잘못/i;
