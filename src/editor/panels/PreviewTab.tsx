import { Button, Checkbox, Switch } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { EQUIPMENT_IDS } from '../../content/equipmentIds';
import { TIMES } from '../../rules/timeOfDay';
import { WEATHERS } from '../../rules/weather';
import type { Preview } from '../viewport/Preview';
import { Choice } from './Choice';
import { DaySection } from './DaySection';
import { ROW } from './layout';
import type { EditorProps } from './useEditor';
import { words } from './words';

export function PreviewTab({ editor }: EditorProps): ReactElement {
  const { preview, camera } = editor.viewport;
  const set = (change: Partial<Preview>): void => {
    editor.viewport.preview = { ...preview, ...change };
    editor.refresh();
  };
  const shown = preview.equipment;
  return (
    <>
      <div style={ROW}>
        <Switch label="Markers" checked={preview.markers} onChange={(_, { checked }) => set({ markers: checked })} />
        <Switch
          label="Colliders"
          checked={preview.colliders}
          onChange={(_, { checked }) => set({ colliders: checked })}
        />
      </div>
      <Choice label="Weather" value={preview.weather} choices={WEATHERS} onChange={(weather) => set({ weather })} />
      <Choice label="Time of day" value={preview.time} choices={TIMES} onChange={(time) => set({ time })} />
      <div style={ROW}>
        <Button onClick={() => editor.play({ filled: true })}>Preview the cup</Button>
        <Button onClick={() => camera.activate()}>Use the fly camera</Button>
      </div>
      <div style={{ display: 'grid', gridTemplateColumns: '1fr 1fr' }}>
        <Checkbox
          label="All equipment"
          style={{ gridColumn: 'span 2' }}
          checked={shown.length === EQUIPMENT_IDS.length || (shown.length > 0 && 'mixed')}
          onChange={(_, { checked }) => set({ equipment: checked ? EQUIPMENT_IDS : [] })}
        />
        {EQUIPMENT_IDS.map((id) => (
          <Checkbox
            key={id}
            label={words(id)}
            checked={shown.includes(id)}
            onChange={(_, { checked }) =>
              set({ equipment: checked ? [...shown, id] : shown.filter((other) => other !== id) })
            }
          />
        ))}
      </div>
      <DaySection editor={editor} />
    </>
  );
}
