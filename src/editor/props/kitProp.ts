import { Scene } from '@babylonjs/core/scene';
import type { PropFile } from '../edits/PropFile';
import { withScratchEngine } from '../format/scratchEngine';
import { buildProp } from '../kit/buildProp';
import type { Prop } from '../kit/Prop';
import { propFileOf } from './propFileOf';

export function kitProp(prop: Prop): Promise<PropFile> {
  return withScratchEngine((engine) => propFileOf(buildProp(prop, new Scene(engine))));
}
