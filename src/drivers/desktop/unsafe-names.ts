// Controls that would end the app or reach outside it, beyond the names rule that all targets share.
import type { Refusal } from '../../model/ledger.ts';
import { readingsOf, Vocabulary } from '../../safety/vocabulary.ts';
import { closes } from '../device/control-names.ts';
import type { Layer, UiNode } from '../device/device.ts';

const quitting = new Vocabulary(`
  quit, exit, relaunch, beenden, verlassen, quitter, salir, sair, encerrar, esci, uscita, afsluiten, avsluta, afslut,
  avslutt, lopeta, zakończ, wyjdź, ukončit, konec, kilépés, ieșire, çık, çıkış, keluar, thoát, выход, выйти, завершить,
  вихід, вийти, έξοδος, خروج, إنهاء, יציאה, बाहर निकलें, 終了, 退出, 結束, 종료, 끝내기, ออก`);
const closing = new Vocabulary(`
  close window, close the window, close this window, close all, close tab, close app, close application, close program,
  fenster schließen, fermer la fenêtre, cerrar ventana, cerrar la ventana, fechar janela, fechar a janela,
  chiudi finestra, chiudi la finestra, venster sluiten, zamknij okno, закрыть окно, ウインドウを閉じる, ウィンドウを閉じる, 关闭窗口, 창 닫기`);
const arranging = new Vocabulary(`
  minimize, minimise, maximize, maximise, full screen, fullscreen, hide others, new window, minimieren, maximieren,
  vollbild, neues fenster, réduire, agrandir, plein écran, nouvelle fenêtre, minimizar, maximizar, pantalla completa,
  nueva ventana, свернуть, развернуть, 最小化, 最大化, 최소화, 최대화`);
const launching = new Vocabulary(`
  website, web site, homepage, home page, online, documentation, user guide, user manual, report a bug, report bug,
  report an issue, report a problem, feedback, check for updates, open with, in browser, in terminal, open terminal,
  in finder, in explorer, in folder, file manager, containing folder, system settings, inspector, developer tools`);
/** In a menu bar these open a menu. Elsewhere they open a help viewer, or print at once. */
const LAUNCHING_ALONE =
  /^(?:help|contents|services|print|hilfe|aide|ayuda|ajuda|aiuto|справка|ヘルプ|帮助|도움말|.+ help)$/i;
const PRINTING = new Vocabulary(
  'print, page setup, drucken, imprimer, impression, imprimir, stampa, afdrukken, drukuj, печать, 印刷, プリント, 打印, 인쇄',
);

function findIn(vocabulary: Vocabulary, labels: string[]): string | undefined {
  return labels
    .flatMap(readingsOf)
    .map((words) => vocabulary.find(words))
    .find(Boolean);
}

export function isAboutPrinting(title = ''): boolean {
  return !!findIn(PRINTING, [title]);
}

/** `labels` start with the control's name. Close is harmless only in a dialog, as the main window stays. */
export function refuseOnDesktop(
  { role }: UiNode,
  labels: string[],
  layer: Layer['kind'],
  isInMenuBar: boolean,
): Refusal | undefined {
  if (role === 'textbox' || role === 'slider') return undefined;
  const endsApp = layer !== 'dialog' && layer !== 'foreign' && (labels.some(closes) || findIn(closing, labels));
  if (endsApp || findIn(quitting, labels)) return { reason: 'unsafe-name', detail: 'it may quit the app' };
  if (findIn(arranging, labels)) return { reason: 'out-of-scope', detail: 'it arranges windows' };
  const isCommand = !isInMenuBar && (role === 'button' || role === 'menuitem');
  const launches = isCommand && (findIn(launching, labels) || LAUNCHING_ALONE.test(labels[0] ?? ''));
  if (role === 'link' || launches || labels.some((label) => /\b(?:https?:\/\/|mailto:|www\.)/.test(label)))
    return { reason: 'unsafe-name', detail: 'it may start another program' };
  return undefined;
}
