// What the name of a control says about where it leads.
import type { ControlPurpose } from '../../model/control.ts';
import { entriesOf, readingsOf } from '../../safety/vocabulary.ts';

const CANCELLING = entriesOf(`
  cancel, not now, no thanks, later, deny, don't allow, abbrechen, annuler, cancelar, annulla, annuleren, avbryt, peruuta,
  anuluj, zrušit, iptal, batal, отмена, отменить, скасувати, ακύρωση, إلغاء, ביטול, キャンセル, 取消, 취소`);
const CLOSING = entriesOf(`
  close, dismiss, schließen, fermer, cerrar, fechar, chiudi, sluiten, stäng, luk, lukk, sulje, zamknij, zavřít, kapat,
  tutup, đóng, закрыть, закрити, κλείσιμο, إغلاق, סגור, 閉じる, 关闭, 關閉, 닫기`);
const RETURNING = entriesOf(`
  back, go back, navigate up, zurück, retour, atrás, volver, voltar, indietro, terug, tillbaka, wstecz, zpět, geri,
  kembali, назад, رجوع, חזרה, 戻る, 返回, 뒤로`);
const ADVANCING = entriesOf(`
  next, continue, more, load more, show more, weiter, suivant, continuer, siguiente, continuar, próximo, avanti,
  volgende, nästa, dalej, далее, 次へ, 下一步, 다음`);

/** A whole name only: "Cancel order" and "Close account" are no ways out. A mnemonic, as in 取消(C), is not part of it. */
function isAmong(list: Map<string, string>, name = ''): boolean {
  return list.has(readingsOf(name.replace(/\([&_]?\w\)/, ''))[0]?.join(' ') ?? '');
}

export const cancels = (name?: string): boolean => isAmong(CANCELLING, name);
export const closes = (name?: string): boolean => isAmong(CLOSING, name);
export const returns = (name?: string): boolean => isAmong(RETURNING, name);

export function purposeOfName(name: string): ControlPurpose | undefined {
  if (cancels(name) || closes(name) || returns(name)) return 'closes';
  return isAmong(ADVANCING, name) ? 'advances' : undefined;
}
