// Entries are separated by commas, one language a line. Case and accents do not matter.
// A word that is harmless in English appears only inside a phrase, or in HARMFUL_ALONE.

/** Deleting, cancelling and signing out. These also make a URL destructive. */
export const DESTROYING = `
  delete, remove, erase, destroy, purge, wipe, revoke, terminate, deactivate, uninstall, unpublish, unsubscribe, cancel,
  logout, log out, log me out, logoff, log off, signout, sign out, sign me out, signoff, sign off, factory reset,
  löschen, loeschen, lösche, entfernen, kündigen, kuendigen, stornieren, abbrechen, widerrufen, deaktivieren, abmelden, ausloggen, abbestellen,
  supprimer, supprimez, effacer, retirer, détruire, annuler, résilier, révoquer, désactiver, déconnexion, déconnecter, désabonner, désinscrire,
  eliminar, borrar, suprimir, quitar, cancelar, anular, revocar, desactivar, cerrar sesión, cerrar la sesión, cerrar cuenta, darse de baja, dar de baja, desconectar,
  excluir, apagar, deletar, remover, revogar, desativar, terminar sessão, encerrar sessão, encerrar conta,
  elimina, eliminare, cancella, cancellare, rimuovi, rimuovere, annulla, disdici, revoca, disattiva, disconnetti, chiudi account,
  verwijder, verwijderen, annuleer, annuleren, opzeggen, intrekken, uitloggen, afmelden, uitschrijven,
  radera, ta bort, avbryt, avsluta, logga ut, slet, slett, fjern, annuller, log ud, logg ut,
  poista, peruuta, kirjaudu ulos,
  usuń, usunąć, skasuj, anuluj, wyloguj, zrezygnuj,
  smazat, odstranit, odebrat, zrušit, odhlásit,
  törlés, eltávolítás, kijelentkezés,
  șterge, anulează, deconectare,
  sil, kaldır, iptal, çıkış, oturumu kapat,
  hapus, batal, batalkan, keluar,
  xóa, hủy bỏ, hủy đơn, đăng xuất,
  удалить, удаление, стереть, отменить, отмена, отозвать, отписаться, выйти, выход,
  видалити, скасувати, вийти,
  διαγραφή, αφαίρεση, ακύρωση, αποσύνδεση,
  حذف, احذف, إزالة, إلغاء, خروج, الخروج, لغو,
  מחק, מחיקה, הסר, בטל, ביטול, התנתק, התנתקות,
  हटाएं, हटाएँ, हटायें, मिटाएं, मिटाएँ, रद्द, लॉग आउट, लॉगआउट, साइन आउट,
  削除, 消去, 解約, 退会, 取り消, 取消, キャンセル, ログアウト, サインアウト, 登録解除,
  删除, 刪除, 移除, 销毁, 銷毀, 注销, 註銷, 登出, 退出, 退订, 退訂,
  삭제, 제거, 취소, 해지, 탈퇴, 로그아웃,
  ลบ, ยกเลิก, ออกจากระบบ`;

/** Paying, and words that are an action on a control but often just a page in a URL. */
export const RISKY = `
  pay, buy, purchase, checkout, check out, order now, book now, subscribe now, upgrade now, donate, refund, withdraw,
  trash, discard, ban, kill, suspend, disconnect, unlink, truncate, shutdown, shut down, reboot, 🗑,
  kaufen, bezahlen, bestellen, zur kasse, spenden, verwerfen, konto schließen, passwort zurücksetzen,
  acheter, payez, payer maintenant, passer commande, passer la commande, valider la commande, fermer le compte,
  pagar, comprar, realizar pedido, finalizar compra, finalizar pedido, salir, sair,
  paga, pagare, acquista, compra ora, ordina ora, esci,
  betaal, betalen, kopen, koop nu, afrekenen,
  betala, köp, betal, køb, kjøp, maksa, osta,
  zapłać, kup, kupuję, zamów, zaplatit, koupit, objednat, fizetés, plătește, cumpără,
  satın al, ödeme yap, şimdi öde, bayar, beli, thanh toán, mua ngay,
  оплатить, купить, оформить заказ, заказать, сплатити, оплатити, купити,
  πληρωμή, ادفع, شراء, اشتر, پرداخت, שלם, קנה, भुगतान करें, खरीदें,
  購入, 支払う, 注文する, 注文を確定, 決済する, 支付, 付款, 购买, 購買, 结算, 结账, 結帳, 下单, 提交订单, 清空,
  결제, 구매, 주문하기, ชำระเงิน, ซื้อ`;

/** Harmful as a whole name, but ordinary within an English one ("Payer details"). */
export const HARMFUL_ALONE = 'payer, commander, öde, hủy, mua, compra, del, leave';

/** Verbs that are harmless until one of these objects follows within a few words. */
export const DESTROYING_OBJECTS: Record<string, string> = {
  close: 'account',
  disable: 'account, user, 2fa, mfa, factor',
  drop: 'table, tables, database, db, index, collection, schema',
  empty: 'trash, bin, cart, basket, folder',
  clear: 'data, database, db, history, cache, logs, cart, basket, messages, storage, everything',
  reset: 'account, data, database, db, device, everything',
  leave: 'team, group, organization, organisation, org, workspace, project, channel, server',
  end: 'session, sessions, subscription, membership, trial',
};

export const RISKY_OBJECTS: Record<string, string> = {
  reset: 'password, key, keys, token, secret, 2fa, mfa, settings, factory',
  regenerate: 'key, keys, token, secret, codes',
  rotate: 'key, keys, token, secret, credentials',
  place: 'order, bid',
  confirm: 'order, payment, booking, transfer, deletion, removal, cancellation',
  complete: 'order, payment, booking',
  submit: 'order, payment',
  make: 'payment',
  send: 'money, payment, funds',
  charge: 'card, customer',
  transfer: 'ownership, money, funds, repository, project',
  upgrade: 'plan, subscription, pro, premium',
  downgrade: 'plan, subscription, free',
  archive: 'account, project, repository, workspace',
  block: 'user, account, member',
  stop: 'server, instance, service, subscription',
  restart: 'server, instance, service',
};

/** After an object, these show that the verb is about the screen: "Close account menu". */
export const SCREEN_PARTS =
  'menu, dialog, modal, panel, drawer, popup, sidebar, filter, filters, search, view, selection';

export const COMMITTING_IN_OTHER_LANGUAGES = `
  senden, absenden, abschicken, veröffentlichen, genehmigen, freigeben, einladen, bestätigen, zusammenführen,
  envoyer, publier, approuver, fusionner, inviter, confirmer, soumettre, valider,
  enviar, publicar, aprobar, aprovar, fusionar, invitar, convidar, confirmar,
  invia, pubblica, approva, invita, conferma,
  verzenden, verstuur, versturen, publiceren, goedkeuren, uitnodigen, bevestigen,
  skicka, publicera, godkänn, lähetä, julkaise, wyślij, opublikuj, zatwierdź, zaproś, odeslat,
  gönder, yayınla, onayla, kirim, terbitkan, setujui, gửi,
  отправить, опубликовать, одобрить, утвердить, подтвердить, пригласить, надіслати,
  αποστολή, إرسال, أرسل, نشر, שלח, פרסם, भेजें,
  送信, 公開する, 投稿, 承認, 招待, マージ, 发送, 發送, 傳送, 发布, 發布, 批准, 邀请, 邀請, 合并, 提交,
  보내기, 전송, 게시하기, 승인, 초대, 병합, ส่ง, เผยแพร่, อนุมัติ`;

/** Refused only where a write could get through. */
export const COMMITTING = `
  send, resend, publish, approve, reject, decline, merge, invite, submit, post, reply, share, confirm, deploy, redeploy,
  promote, transfer, subscribe, upgrade, downgrade, archive, disable, block, restart, revert, rollback, roll back, restore,
  regenerate, rotate, execute, overwrite, clear all, reset all,
  ${COMMITTING_IN_OTHER_LANGUAGES}`;

/** Committing as a whole name, where nothing says what it acts on. */
export const COMMITTING_ALONE = 'reset, clear, drop, stop, run, x';

/** Phrases that hold a listed word without being its action. */
export const HARMLESS = `
  check out our, check out the, check out this, check out these, check out how, check out what,
  purchase history, purchase orders, refund policy, pay period, pay periods, pay slips, pay stubs,
  merge requests, blog post, next post, previous post, code block,
  削除済, キャンセル済, 購入履歴, 已删除, 已刪除, 已取消, 已支付, 支付方式, 付款方式, 购买记录, 退出全屏,
  삭제된, 삭제됨, 취소됨, 결제 내역, 구매 내역, ผลบ, ลบแล้ว, อัลบั้ม`;

/** What makes a change final in a mobile or desktop app, where no guard can hold it back. */
export const CONFIRMING = `
  save, ok, okay, yes, apply, confirm, overwrite, replace, accept, agree, allow,
  speichern, sichern, ja, übernehmen, anwenden, bestätigen, ersetzen, zulassen,
  enregistrer, sauvegarder, oui, appliquer, confirmer, valider, remplacer, accepter, autoriser,
  guardar, sí, aceptar, aplicar, confirmar, reemplazar, permitir, salvar, gravar,
  salva, applica, conferma, sostituisci, consenti,
  opslaan, bewaar, toepassen, bevestigen, spara, lagre, tallenna, kyllä,
  zapisz, tak, zastosuj, potwierdź, uložit, ano, mentés, igen, salvează, kaydet, evet, tamam, simpan, lưu, đồng ý,
  сохранить, да, ок, применить, подтвердить, зберегти, так, αποθήκευση, ναι,
  حفظ, نعم, موافق, שמור, שמירה, כן, אישור, सहेजें, हाँ, ठीक,
  保存, 儲存, 存储, 确定, 確定, 确认, 確認, 应用更改, 適用, はい, 저장, 확인, 적용, บันทึก, ตกลง`;
