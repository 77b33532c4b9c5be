import { Node } from '@babylonjs/core/node';
import {
  GizmoServiceIdentity,
  type IGizmoService,
  type IPropertiesService,
  type ISelectionService,
  type IShellService,
  PropertiesServiceIdentity,
  SelectionServiceIdentity,
  SettingsStoreIdentity,
  ShellServiceIdentity,
  type ISettingsStore,
  type WeaklyTypedServiceDefinition,
} from '@babylonjs/inspector';
import { DrinkCoffeeRegular } from '@fluentui/react-icons';
import type { Editor } from './Editor';
import { followInput } from './followInput';
import { CafePane } from './panels/CafePane';
import { CommandBar } from './panels/CommandBar';
import { MarksSection } from './panels/MarksSection';

const SECTION = 'Café';
/** Unsorted, the explorer lists nodes as they were made, so an undo would shuffle it. */
const SORTED_EXPLORER = { key: 'SceneExplorer/IsSorted', defaultValue: true };

/** The inspector extension: a pane, a command bar over the viewport and a section of each node's properties. */
export function cafeService(makeEditor: (selection: ISelectionService) => Editor): WeaklyTypedServiceDefinition {
  return {
    friendlyName: SECTION,
    consumes: [
      ShellServiceIdentity,
      PropertiesServiceIdentity,
      SelectionServiceIdentity,
      GizmoServiceIdentity,
      SettingsStoreIdentity,
    ],
    factory(
      shell: IShellService,
      properties: IPropertiesService,
      selection: ISelectionService,
      gizmos: IGizmoService,
      settings: ISettingsStore,
    ) {
      const editor = makeEditor(selection);
      gizmos.gizmoMode = 'translate';
      settings.writeSetting(SORTED_EXPLORER, settings.readSetting(SORTED_EXPLORER));
      const watching = properties.onPropertyChanged.add((change) => editor.noteChange(change));
      const parts: readonly { dispose(): void }[] = [
        { dispose: () => watching.remove() },
        { dispose: followInput(editor) },
        shell.addCentralContent({ key: 'Café commands', order: 1, component: () => <CommandBar editor={editor} /> }),
        shell.addSidePane({
          key: SECTION,
          title: SECTION,
          icon: DrinkCoffeeRegular,
          horizontalLocation: 'left',
          verticalLocation: 'bottom',
          teachingMoment: false,
          content: () => <CafePane editor={editor} />,
        }),
        properties.addSection({ identity: SECTION, order: -1 }),
        properties.addSectionContent({
          key: SECTION,
          predicate: (entity): entity is Node => entity instanceof Node,
          content: [
            {
              section: SECTION,
              component: ({ context }: { context: Node }) => <MarksSection editor={editor} node={context} />,
            },
          ],
        }),
      ];
      return { dispose: () => parts.forEach((part) => part.dispose()) };
    },
  };
}
