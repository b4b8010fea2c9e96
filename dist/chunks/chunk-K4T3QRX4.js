import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/safety/word-lists.ts
var DESTROYING = `
  delete, remove, erase, destroy, purge, wipe, revoke, terminate, deactivate, uninstall, unpublish, unsubscribe, cancel,
  logout, log out, log me out, logoff, log off, signout, sign out, sign me out, signoff, sign off, factory reset,
  l\xF6schen, loeschen, l\xF6sche, entfernen, k\xFCndigen, kuendigen, stornieren, abbrechen, widerrufen, deaktivieren, abmelden, ausloggen, abbestellen,
  supprimer, supprimez, effacer, retirer, d\xE9truire, annuler, r\xE9silier, r\xE9voquer, d\xE9sactiver, d\xE9connexion, d\xE9connecter, d\xE9sabonner, d\xE9sinscrire,
  eliminar, borrar, suprimir, quitar, cancelar, anular, revocar, desactivar, cerrar sesi\xF3n, cerrar la sesi\xF3n, cerrar cuenta, darse de baja, dar de baja, desconectar,
  excluir, apagar, deletar, remover, revogar, desativar, terminar sess\xE3o, encerrar sess\xE3o, encerrar conta,
  elimina, eliminare, cancella, cancellare, rimuovi, rimuovere, annulla, disdici, revoca, disattiva, disconnetti, chiudi account,
  verwijder, verwijderen, annuleer, annuleren, opzeggen, intrekken, uitloggen, afmelden, uitschrijven,
  radera, ta bort, avbryt, avsluta, logga ut, slet, slett, fjern, annuller, log ud, logg ut,
  poista, peruuta, kirjaudu ulos,
  usu\u0144, usun\u0105\u0107, skasuj, anuluj, wyloguj, zrezygnuj,
  smazat, odstranit, odebrat, zru\u0161it, odhl\xE1sit,
  t\xF6rl\xE9s, elt\xE1vol\xEDt\xE1s, kijelentkez\xE9s,
  \u0219terge, anuleaz\u0103, deconectare,
  sil, kald\u0131r, iptal, \xE7\u0131k\u0131\u015F, oturumu kapat,
  hapus, batal, batalkan, keluar,
  x\xF3a, h\u1EE7y b\u1ECF, h\u1EE7y \u0111\u01A1n, \u0111\u0103ng xu\u1EA5t,
  \u0443\u0434\u0430\u043B\u0438\u0442\u044C, \u0443\u0434\u0430\u043B\u0435\u043D\u0438\u0435, \u0441\u0442\u0435\u0440\u0435\u0442\u044C, \u043E\u0442\u043C\u0435\u043D\u0438\u0442\u044C, \u043E\u0442\u043C\u0435\u043D\u0430, \u043E\u0442\u043E\u0437\u0432\u0430\u0442\u044C, \u043E\u0442\u043F\u0438\u0441\u0430\u0442\u044C\u0441\u044F, \u0432\u044B\u0439\u0442\u0438, \u0432\u044B\u0445\u043E\u0434,
  \u0432\u0438\u0434\u0430\u043B\u0438\u0442\u0438, \u0441\u043A\u0430\u0441\u0443\u0432\u0430\u0442\u0438, \u0432\u0438\u0439\u0442\u0438,
  \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE, \u03B1\u03C6\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7, \u03B1\u03BA\u03CD\u03C1\u03C9\u03C3\u03B7, \u03B1\u03C0\u03BF\u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7,
  \u062D\u0630\u0641, \u0627\u062D\u0630\u0641, \u0625\u0632\u0627\u0644\u0629, \u0625\u0644\u063A\u0627\u0621, \u062E\u0631\u0648\u062C, \u0627\u0644\u062E\u0631\u0648\u062C, \u0644\u063A\u0648,
  \u05DE\u05D7\u05E7, \u05DE\u05D7\u05D9\u05E7\u05D4, \u05D4\u05E1\u05E8, \u05D1\u05D8\u05DC, \u05D1\u05D9\u05D8\u05D5\u05DC, \u05D4\u05EA\u05E0\u05EA\u05E7, \u05D4\u05EA\u05E0\u05EA\u05E7\u05D5\u05EA,
  \u0939\u091F\u093E\u090F\u0902, \u0939\u091F\u093E\u090F\u0901, \u0939\u091F\u093E\u092F\u0947\u0902, \u092E\u093F\u091F\u093E\u090F\u0902, \u092E\u093F\u091F\u093E\u090F\u0901, \u0930\u0926\u094D\u0926, \u0932\u0949\u0917 \u0906\u0909\u091F, \u0932\u0949\u0917\u0906\u0909\u091F, \u0938\u093E\u0907\u0928 \u0906\u0909\u091F,
  \u524A\u9664, \u6D88\u53BB, \u89E3\u7D04, \u9000\u4F1A, \u53D6\u308A\u6D88, \u53D6\u6D88, \u30AD\u30E3\u30F3\u30BB\u30EB, \u30ED\u30B0\u30A2\u30A6\u30C8, \u30B5\u30A4\u30F3\u30A2\u30A6\u30C8, \u767B\u9332\u89E3\u9664,
  \u5220\u9664, \u522A\u9664, \u79FB\u9664, \u9500\u6BC1, \u92B7\u6BC0, \u6CE8\u9500, \u8A3B\u92B7, \u767B\u51FA, \u9000\u51FA, \u9000\u8BA2, \u9000\u8A02,
  \uC0AD\uC81C, \uC81C\uAC70, \uCDE8\uC18C, \uD574\uC9C0, \uD0C8\uD1F4, \uB85C\uADF8\uC544\uC6C3,
  \u0E25\u0E1A, \u0E22\u0E01\u0E40\u0E25\u0E34\u0E01, \u0E2D\u0E2D\u0E01\u0E08\u0E32\u0E01\u0E23\u0E30\u0E1A\u0E1A`;
var RISKY = `
  pay, buy, purchase, checkout, check out, order now, book now, subscribe now, upgrade now, donate, refund, withdraw,
  trash, discard, ban, kill, suspend, disconnect, unlink, truncate, shutdown, shut down, reboot, \u{1F5D1},
  kaufen, bezahlen, bestellen, zur kasse, spenden, verwerfen, konto schlie\xDFen, passwort zur\xFCcksetzen,
  acheter, payez, payer maintenant, passer commande, passer la commande, valider la commande, fermer le compte,
  pagar, comprar, realizar pedido, finalizar compra, finalizar pedido, salir, sair,
  paga, pagare, acquista, compra ora, ordina ora, esci,
  betaal, betalen, kopen, koop nu, afrekenen,
  betala, k\xF6p, betal, k\xF8b, kj\xF8p, maksa, osta,
  zap\u0142a\u0107, kup, kupuj\u0119, zam\xF3w, zaplatit, koupit, objednat, fizet\xE9s, pl\u0103te\u0219te, cump\u0103r\u0103,
  sat\u0131n al, \xF6deme yap, \u015Fimdi \xF6de, bayar, beli, thanh to\xE1n, mua ngay,
  \u043E\u043F\u043B\u0430\u0442\u0438\u0442\u044C, \u043A\u0443\u043F\u0438\u0442\u044C, \u043E\u0444\u043E\u0440\u043C\u0438\u0442\u044C \u0437\u0430\u043A\u0430\u0437, \u0437\u0430\u043A\u0430\u0437\u0430\u0442\u044C, \u0441\u043F\u043B\u0430\u0442\u0438\u0442\u0438, \u043E\u043F\u043B\u0430\u0442\u0438\u0442\u0438, \u043A\u0443\u043F\u0438\u0442\u0438,
  \u03C0\u03BB\u03B7\u03C1\u03C9\u03BC\u03AE, \u0627\u062F\u0641\u0639, \u0634\u0631\u0627\u0621, \u0627\u0634\u062A\u0631, \u067E\u0631\u062F\u0627\u062E\u062A, \u05E9\u05DC\u05DD, \u05E7\u05E0\u05D4, \u092D\u0941\u0917\u0924\u093E\u0928 \u0915\u0930\u0947\u0902, \u0916\u0930\u0940\u0926\u0947\u0902,
  \u8CFC\u5165, \u652F\u6255\u3046, \u6CE8\u6587\u3059\u308B, \u6CE8\u6587\u3092\u78BA\u5B9A, \u6C7A\u6E08\u3059\u308B, \u652F\u4ED8, \u4ED8\u6B3E, \u8D2D\u4E70, \u8CFC\u8CB7, \u7ED3\u7B97, \u7ED3\u8D26, \u7D50\u5E33, \u4E0B\u5355, \u63D0\u4EA4\u8BA2\u5355, \u6E05\u7A7A,
  \uACB0\uC81C, \uAD6C\uB9E4, \uC8FC\uBB38\uD558\uAE30, \u0E0A\u0E33\u0E23\u0E30\u0E40\u0E07\u0E34\u0E19, \u0E0B\u0E37\u0E49\u0E2D`;
var HARMFUL_ALONE = "payer, commander, \xF6de, h\u1EE7y, mua, compra, del, leave";
var DESTROYING_OBJECTS = {
  close: "account",
  disable: "account, user, 2fa, mfa, factor",
  drop: "table, tables, database, db, index, collection, schema",
  empty: "trash, bin, cart, basket, folder",
  clear: "data, database, db, history, cache, logs, cart, basket, messages, storage, everything",
  reset: "account, data, database, db, device, everything",
  leave: "team, group, organization, organisation, org, workspace, project, channel, server",
  end: "session, sessions, subscription, membership, trial"
};
var RISKY_OBJECTS = {
  reset: "password, key, keys, token, secret, 2fa, mfa, settings, factory",
  regenerate: "key, keys, token, secret, codes",
  rotate: "key, keys, token, secret, credentials",
  place: "order, bid",
  confirm: "order, payment, booking, transfer, deletion, removal, cancellation",
  complete: "order, payment, booking",
  submit: "order, payment",
  make: "payment",
  send: "money, payment, funds",
  charge: "card, customer",
  transfer: "ownership, money, funds, repository, project",
  upgrade: "plan, subscription, pro, premium",
  downgrade: "plan, subscription, free",
  archive: "account, project, repository, workspace",
  block: "user, account, member",
  stop: "server, instance, service, subscription",
  restart: "server, instance, service"
};
var SCREEN_PARTS = "menu, dialog, modal, panel, drawer, popup, sidebar, filter, filters, search, view, selection";
var COMMITTING_IN_OTHER_LANGUAGES = `
  senden, absenden, abschicken, ver\xF6ffentlichen, genehmigen, freigeben, einladen, best\xE4tigen, zusammenf\xFChren,
  envoyer, publier, approuver, fusionner, inviter, confirmer, soumettre, valider,
  enviar, publicar, aprobar, aprovar, fusionar, invitar, convidar, confirmar,
  invia, pubblica, approva, invita, conferma,
  verzenden, verstuur, versturen, publiceren, goedkeuren, uitnodigen, bevestigen,
  skicka, publicera, godk\xE4nn, l\xE4het\xE4, julkaise, wy\u015Blij, opublikuj, zatwierd\u017A, zapro\u015B, odeslat,
  g\xF6nder, yay\u0131nla, onayla, kirim, terbitkan, setujui, g\u1EEDi,
  \u043E\u0442\u043F\u0440\u0430\u0432\u0438\u0442\u044C, \u043E\u043F\u0443\u0431\u043B\u0438\u043A\u043E\u0432\u0430\u0442\u044C, \u043E\u0434\u043E\u0431\u0440\u0438\u0442\u044C, \u0443\u0442\u0432\u0435\u0440\u0434\u0438\u0442\u044C, \u043F\u043E\u0434\u0442\u0432\u0435\u0440\u0434\u0438\u0442\u044C, \u043F\u0440\u0438\u0433\u043B\u0430\u0441\u0438\u0442\u044C, \u043D\u0430\u0434\u0456\u0441\u043B\u0430\u0442\u0438,
  \u03B1\u03C0\u03BF\u03C3\u03C4\u03BF\u03BB\u03AE, \u0625\u0631\u0633\u0627\u0644, \u0623\u0631\u0633\u0644, \u0646\u0634\u0631, \u05E9\u05DC\u05D7, \u05E4\u05E8\u05E1\u05DD, \u092D\u0947\u091C\u0947\u0902,
  \u9001\u4FE1, \u516C\u958B\u3059\u308B, \u6295\u7A3F, \u627F\u8A8D, \u62DB\u5F85, \u30DE\u30FC\u30B8, \u53D1\u9001, \u767C\u9001, \u50B3\u9001, \u53D1\u5E03, \u767C\u5E03, \u6279\u51C6, \u9080\u8BF7, \u9080\u8ACB, \u5408\u5E76, \u63D0\u4EA4,
  \uBCF4\uB0B4\uAE30, \uC804\uC1A1, \uAC8C\uC2DC\uD558\uAE30, \uC2B9\uC778, \uCD08\uB300, \uBCD1\uD569, \u0E2A\u0E48\u0E07, \u0E40\u0E1C\u0E22\u0E41\u0E1E\u0E23\u0E48, \u0E2D\u0E19\u0E38\u0E21\u0E31\u0E15\u0E34`;
var COMMITTING = `
  send, resend, publish, approve, reject, decline, merge, invite, submit, post, reply, share, confirm, deploy, redeploy,
  promote, transfer, subscribe, upgrade, downgrade, archive, disable, block, restart, revert, rollback, roll back, restore,
  regenerate, rotate, execute, overwrite, clear all, reset all,
  ${COMMITTING_IN_OTHER_LANGUAGES}`;
var COMMITTING_ALONE = "reset, clear, drop, stop, run, x";
var HARMLESS = `
  check out our, check out the, check out this, check out these, check out how, check out what,
  purchase history, purchase orders, refund policy, pay period, pay periods, pay slips, pay stubs,
  merge requests, blog post, next post, previous post, code block,
  \u524A\u9664\u6E08, \u30AD\u30E3\u30F3\u30BB\u30EB\u6E08, \u8CFC\u5165\u5C65\u6B74, \u5DF2\u5220\u9664, \u5DF2\u522A\u9664, \u5DF2\u53D6\u6D88, \u5DF2\u652F\u4ED8, \u652F\u4ED8\u65B9\u5F0F, \u4ED8\u6B3E\u65B9\u5F0F, \u8D2D\u4E70\u8BB0\u5F55, \u9000\u51FA\u5168\u5C4F,
  \uC0AD\uC81C\uB41C, \uC0AD\uC81C\uB428, \uCDE8\uC18C\uB428, \uACB0\uC81C \uB0B4\uC5ED, \uAD6C\uB9E4 \uB0B4\uC5ED, \u0E1C\u0E25\u0E1A, \u0E25\u0E1A\u0E41\u0E25\u0E49\u0E27, \u0E2D\u0E31\u0E25\u0E1A\u0E31\u0E49\u0E21`;
var CONFIRMING = `
  save, ok, okay, yes, apply, confirm, overwrite, replace, accept, agree, allow,
  speichern, sichern, ja, \xFCbernehmen, anwenden, best\xE4tigen, ersetzen, zulassen,
  enregistrer, sauvegarder, oui, appliquer, confirmer, valider, remplacer, accepter, autoriser,
  guardar, s\xED, aceptar, aplicar, confirmar, reemplazar, permitir, salvar, gravar,
  salva, applica, conferma, sostituisci, consenti,
  opslaan, bewaar, toepassen, bevestigen, spara, lagre, tallenna, kyll\xE4,
  zapisz, tak, zastosuj, potwierd\u017A, ulo\u017Eit, ano, ment\xE9s, igen, salveaz\u0103, kaydet, evet, tamam, simpan, l\u01B0u, \u0111\u1ED3ng \xFD,
  \u0441\u043E\u0445\u0440\u0430\u043D\u0438\u0442\u044C, \u0434\u0430, \u043E\u043A, \u043F\u0440\u0438\u043C\u0435\u043D\u0438\u0442\u044C, \u043F\u043E\u0434\u0442\u0432\u0435\u0440\u0434\u0438\u0442\u044C, \u0437\u0431\u0435\u0440\u0435\u0433\u0442\u0438, \u0442\u0430\u043A, \u03B1\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7, \u03BD\u03B1\u03B9,
  \u062D\u0641\u0638, \u0646\u0639\u0645, \u0645\u0648\u0627\u0641\u0642, \u05E9\u05DE\u05D5\u05E8, \u05E9\u05DE\u05D9\u05E8\u05D4, \u05DB\u05DF, \u05D0\u05D9\u05E9\u05D5\u05E8, \u0938\u0939\u0947\u091C\u0947\u0902, \u0939\u093E\u0901, \u0920\u0940\u0915,
  \u4FDD\u5B58, \u5132\u5B58, \u5B58\u50A8, \u786E\u5B9A, \u78BA\u5B9A, \u786E\u8BA4, \u78BA\u8A8D, \u5E94\u7528\u66F4\u6539, \u9069\u7528, \u306F\u3044, \uC800\uC7A5, \uD655\uC778, \uC801\uC6A9, \u0E1A\u0E31\u0E19\u0E17\u0E36\u0E01, \u0E15\u0E01\u0E25\u0E07`;

// src/safety/vocabulary.ts
var UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{Extended_Pictographic}]/u;
var PLAIN_LETTERS = { \u00DF: "ss", \u0131: "i", \u0142: "l", \u0111: "d", \u00F8: "o" };
var LONGEST_PHRASE = 3;
var FARTHEST_OBJECT = 3;
function toWords(text) {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const plain = text.normalize("NFKD").toLowerCase().replace(new RegExp("[\\u0300-\\u036f]|[\\u0591-\\u05c7]|[\\u064b-\\u065f]|\\u0640|\\p{Default_Ignorable_Code_Point}", "gu"), "").replace(/[ßıłđø]/g, (letter) => PLAIN_LETTERS[letter] ?? letter).normalize("NFC");
  return plain.match(new RegExp("[\\p{L}\\p{M}\\p{N}]+|\\p{Extended_Pictographic}", "gu")) ?? [];
}
function readingsOf(text) {
  const split = text.replace(
    new RegExp("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})|(?<=\\p{L})(?=\\d)|(?<=\\d)(?=\\p{L})|(?<=[a-z])(?=[\\u0e00-\\ud7ff])|\\p{Cf}", "gu"),
    " "
  );
  return split === text ? [toWords(text)] : [toWords(text), toWords(split)];
}
function entriesOf(list) {
  return new Map(list.split(",").map((entry) => [toWords(entry).join(" "), entry.trim()]));
}
var harmless = new RegExp(
  [...entriesOf(HARMLESS).keys()].map((entry) => UNSPACED.test(entry) ? entry : `\\b${entry}\\b`).join("|"),
  "g"
);
var screenParts = entriesOf(SCREEN_PARTS);
var Vocabulary = class {
  phrases;
  fragments;
  objects;
  constructor(list, objects = {}) {
    this.phrases = entriesOf(list);
    this.fragments = [...this.phrases].filter(([entry]) => UNSPACED.test(entry));
    this.objects = new Map(Object.entries(objects).map(([verb, nouns]) => [verb, entriesOf(nouns)]));
  }
  /** The first entry that occurs in these words. */
  find(reading) {
    const text = reading.join(" ").replace(harmless, "-");
    const words = text.split(" ");
    for (let index = 0; index < words.length; index++) {
      const found = this.phraseAt(words, index) ?? this.pairAt(words, index);
      if (found) return found;
    }
    return UNSPACED.test(text) ? this.fragments.find(([entry]) => text.includes(entry))?.[1] : void 0;
  }
  phraseAt(words, start) {
    for (let size = 1; size <= LONGEST_PHRASE && start + size <= words.length; size++) {
      const found = this.phrases.get(words.slice(start, start + size).join(" "));
      if (found) return found;
    }
    return void 0;
  }
  pairAt(words, start) {
    const nouns = this.objects.get(words[start] ?? "");
    if (!nouns) return void 0;
    const following = words.slice(start + 1, start + 2 + FARTHEST_OBJECT);
    const noun = following.slice(0, FARTHEST_OBJECT).find((word) => nouns.has(word));
    return noun && !following.some((word) => screenParts.has(word)) ? `${words[start]} ${noun}` : void 0;
  }
};

// src/safety/names.ts
var destroying = new Vocabulary(DESTROYING, DESTROYING_OBJECTS);
var risky = new Vocabulary(RISKY, RISKY_OBJECTS);
var committing = new Vocabulary(COMMITTING);
var confirming = new Vocabulary(CONFIRMING);
var harmfulAlone = entriesOf(HARMFUL_ALONE);
var committingAlone = entriesOf(COMMITTING_ALONE);
function harmIn(words, writeRisk) {
  const whole = words.filter((word) => !/^\d+$/.test(word)).join(" ");
  const harm = destroying.find(words) ?? risky.find(words) ?? harmfulAlone.get(whole);
  if (harm || writeRisk === "writes-blocked") return harm;
  const commit = committing.find(words) ?? committingAlone.get(whole);
  return commit ?? (writeRisk === "unguarded" ? confirming.find(words) : void 0);
}
function refuseName(labels, writeRisk) {
  for (const words of labels.flatMap(readingsOf)) {
    const detail = harmIn(words, writeRisk);
    if (detail) return { reason: "unsafe-name", detail };
  }
  const isNamed = labels.some((label) => /[\p{L}\p{N}]/u.test(label));
  return writeRisk !== "writes-blocked" && !isNamed ? { reason: "unsafe-name", detail: "unnamed" } : void 0;
}
function isSameName(given, name) {
  const [first, second] = [given, name].map((text) => readingsOf(text)[0]?.join(" "));
  return !!first && first === second;
}

export {
  COMMITTING_IN_OTHER_LANGUAGES,
  readingsOf,
  entriesOf,
  Vocabulary,
  destroying,
  refuseName,
  isSameName
};
