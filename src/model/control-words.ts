// The names of controls that close, go back or advance, for web pages and device apps. Entries are separated by commas.

export const CANCELLING = `
  cancel, not now, no thanks, later, deny, don't allow, abbrechen, annuler, cancelar, annulla, annuleren, avbryt, peruuta,
  anuluj, zrušit, iptal, batal, отмена, отменить, скасувати, ακύρωση, إلغاء, ביטול, キャンセル, 取消, 취소`;

export const CLOSING = `
  close, dismiss, schließen, schliessen, fermer, cerrar, fechar, chiudi, sluiten, stäng, luk, lukk, sulje, zamknij,
  zavřít, kapat, tutup, đóng, закрыть, закрити, κλείσιμο, إغلاق, סגור, 閉じる, 关闭, 關閉, 닫기`;

export const RETURNING = `
  back, go back, navigate up, zurück, retour, atrás, volver, voltar, indietro, terug, tillbaka, wstecz, zpět, geri,
  kembali, назад, رجوع, חזרה, 戻る, 返回, 뒤로`;

/** These close a banner or a panel, but may also submit something. Only a web page's requests can be blocked, so devices leave them out. */
export const CLOSING_OR_SUBMITTING = `
  ×, ✕, ✖, x, done, ok, okay, got it, hide, collapse, skip, previous, prev, accept, agree, allow, reject, decline,
  i accept, i agree, i allow, i reject, i decline, only necessary, only essential`;

/** Found anywhere in the name of the button that passes a consent wall. */
export const CONSENTING = `
  accept, agree, allow, akzeptieren, zustimmen, einverstanden, accepter, accepte, aceptar, acepto, aceitar, aceito, accetta,
  accetto, accepteren, akkoord, godkänn, acceptera, hyväksy, akceptuję, souhlasím, kabul, принять, 同意する, 同意, 동의`;

export const ADVANCING = `
  next, continue, proceed, load more, show more, see more, view more, more results, older, weiter, suivant, continuer,
  siguiente, continuar, próximo, avanti, volgende, nästa, dalej, далее, 次へ, 下一步, 다음`;

/** On a web page this usually opens a menu, so only devices use it. */
export const ADVANCING_ALONE = 'more';
