import { useEffect, useReducer } from 'react';
import type { Editor } from '../Editor';

export interface EditorProps {
  readonly editor: Editor;
}

/** Draws the component again whenever the editor has changed. */
export function useEditor(editor: Editor): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const observer = editor.onChanged.add(redraw);
    redraw();
    return () => observer.remove();
  }, [editor]);
}
