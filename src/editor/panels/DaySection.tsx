import { Text } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { readCafeName } from '../../cafe/schema/cafeName';
import { DAY_COLOURS, DAY_NUMBERS, readDayLooks } from '../../cafe/schema/dayLooks';
import { isJsonObject, type JsonObject } from '../../cafe/schema/sceneFile';
import { Setting } from './Setting';
import type { EditorProps } from './useEditor';
import { words } from './words';

const NAMES = { ko: 'Korean name', en: 'English name' } as const;

/** What the scene's own metadata holds: how the previewed time of day looks, and the café's name. */
export function DaySection({ editor }: EditorProps): ReactElement {
  const { time } = editor.viewport.preview;
  const { metadata } = editor.document.file;
  const [{ looks }, name] = [readDayLooks(metadata), readCafeName(metadata)];
  const save = (change: JsonObject): void =>
    editor.edit((file) => ({
      ...file,
      metadata: { ...(isJsonObject(file.metadata) ? file.metadata : {}), ...change },
    }));
  const setter = (key: string) => (value: string | number) =>
    save({ times: { ...looks, [time]: { ...looks[time], [key]: value } } });
  return (
    <>
      <Text weight="semibold">{`The light at ${time} (saved with the scene)`}</Text>
      {DAY_COLOURS.map((key) => (
        <Setting key={time + key} label={words(key)} value={looks[time][key]} isColour onChange={setter(key)} />
      ))}
      {(Object.keys(DAY_NUMBERS) as (keyof typeof DAY_NUMBERS)[]).map((key) => (
        <Setting
          key={time + key}
          label={words(key)}
          value={looks[time][key]}
          limits={DAY_NUMBERS[key]}
          onChange={setter(key)}
        />
      ))}
      {(['ko', 'en'] as const).map((language) => (
        <Setting
          key={language}
          label={NAMES[language]}
          value={name?.[language] ?? ''}
          onChange={(value) => save({ name: { ...name, [language]: value } })}
        />
      ))}
    </>
  );
}
