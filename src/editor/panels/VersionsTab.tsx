import { Button, Text } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Version } from '../protocol';
import { VERSION_NAMES } from '../openVersion';
import { ROW } from './layout';
import type { EditorProps } from './useEditor';

export function VersionsTab({ editor }: EditorProps): ReactElement {
  return (
    <>
      {(Object.keys(VERSION_NAMES) as Version[]).map((version) => {
        const time = editor.desk.versions[version];
        return (
          <div key={version} style={{ ...ROW, justifyContent: 'space-between' }}>
            <Button disabled={!time} onClick={() => editor.reopen(version)}>
              {`Open ${VERSION_NAMES[version]}`}
            </Button>
            <Text size={200}>
              {time ? new Date(time).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' }) : 'None yet'}
            </Text>
          </div>
        );
      })}
      <Text size={200}>Opening changes no file, and Undo brings back what you had.</Text>
    </>
  );
}
