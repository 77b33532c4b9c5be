import { Download } from 'lucide';
import type { Language } from '../../text/language';
import { savesText } from '../../text/saves';
import { card, column } from '../kit/boxes';
import { button, iconButton } from '../kit/button';
import { caption, text } from '../kit/text';
import type { Widget } from '../kit/widget';

export interface AsideModel {
  /** Why it was set aside, and when. */
  readonly name: string;
  readonly holds: readonly string[];
  /** Absent if it cannot be read. */
  readonly onRestore: (() => void) | undefined;
  onExport(): void;
}

export function asideCard(language: Language, { name, holds, onRestore, onExport }: AsideModel): Widget {
  const words = savesText[language];
  return card({ row: true, align: 'center', gap: 6, padding: [8, 8, 8, 10] }, [
    column({ flex: 1 }, [text(name, { size: 14 }), ...holds.map((line) => caption(line, { size: 12 }))]),
    iconButton(Download, words.exportOf(name), onExport),
    onRestore &&
      button(words.restoreOf(name), onRestore, {
        tone: 'green',
        shrink: false,
        padding: [4, 8, 7, 8],
        content: (color) => [text(words.restoreAside, { size: 14, color, silent: true })],
      }),
  ]);
}
