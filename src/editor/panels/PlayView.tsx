import { Button, Portal, Text, tokens, useModalAttributes } from '@fluentui/react-components';
import { type ReactElement, useEffect, useState } from 'react';
import { playScene } from '../viewport/playScene';
import { ROW } from './layout';
import type { EditorProps } from './useEditor';

/** The unsaved scene in first person, over the whole page. */
export function PlayView({ editor, filled }: EditorProps & { readonly filled: boolean }): ReactElement {
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
  const [isRunning, setRunning] = useState(false);
  const { modalAttributes } = useModalAttributes({ trapFocus: true, legacyTrapFocus: true });
  useEffect(() => {
    const opener = document.activeElement;
    return () => (opener as HTMLElement | null)?.focus();
  }, []);
  useEffect(() => {
    if (!canvas) return undefined;
    canvas.focus();
    const stop = new AbortController();
    playScene(canvas, editor.document.file, { preview: editor.viewport.preview, filled, signal: stop.signal }).then(
      () => setRunning(true),
      (error: Error) => {
        if (stop.signal.aborted) return;
        editor.play(undefined);
        editor.tell({ intent: 'error', text: `The game cannot open this scene. ${error.message}` });
      },
    );
    return () => stop.abort();
  }, [canvas, editor, filled]);
  const bar = { position: 'absolute', top: 8, left: 8, gap: 12, padding: '4px 12px 4px 4px', borderRadius: 8 } as const;
  return (
    <Portal>
      <div
        {...modalAttributes}
        aria-modal
        role="dialog"
        aria-label="Play"
        style={{ position: 'fixed', inset: 0, background: '#26332B' }}
      >
        <canvas ref={setCanvas} tabIndex={0} />
        <div
          style={{ ...ROW, ...bar, background: tokens.colorNeutralBackground1, color: tokens.colorNeutralForeground1 }}
        >
          <Button appearance="primary" onClick={() => editor.play(undefined)}>
            Back to editing
          </Button>
          <Text>{isRunning ? 'WASD walks · drag looks · click a station to pour · Esc returns' : 'Opening…'}</Text>
        </div>
      </div>
    </Portal>
  );
}
