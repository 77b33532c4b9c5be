import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { GuestLook } from '../../content/looks';
import { Assembly } from '../../modelling/Assembly';
import { EXTRAS } from './parts/extras';
import { HAIR, HAIR_ON_TOP } from './parts/hair';
import { CLOSED_HATS, HATS, OPEN_HATS } from './parts/hats';
import { HEADS } from './parts/heads';
import { outfit } from './parts/outfits';
import { WHITE } from './parts/part';
import { PROPS } from './parts/props';
import { BONE, FINISH } from './rig';

function modelHair(s: Assembly, look: GuestLook): void {
  const { hair, hat } = look;
  if (!hair) return;
  const painted = (): Assembly => s.paint(hair.colour, 1, FINISH.shiny);
  HAIR[hat && CLOSED_HATS.includes(hat.style) ? 'short' : hair.style](painted(), look);
  if (!hat || OPEN_HATS.includes(hat.style)) HAIR_ON_TOP[hair.style]?.(painted(), look);
}

/** A plain stand-in for the served cup. Its red says how high a part is, and its blue marks the surface. */
function modelCup(s: Assembly): void {
  const shape = { at: [0, -0.08, 0.08] } as const;
  s.on(BONE.cup).paint('#000000', 1, FINISH.drink).lathe([0, 0, 0.048, 0, 0.056, 0.09], shape, 10);
  s.paint('#FFFF00', 1, FINISH.drink).lathe([0.056, 0.09, 0.064, 0.165], shape, 10);
  s.paint('#FFFFFF', 1, FINISH.drink).lathe([0.064, 0.165, 0, 0.17], shape, 10);
  s.paint(WHITE).ring(0.064, 0.007, { at: [0, 0.09, 0.08] });
}

/** A guest's whole mesh, each vertex tagged with its bone. */
export function modelFigure(look: GuestLook): VertexData {
  const s = new Assembly();
  outfit(s, look);
  HEADS[look.species ?? 'human'](s.on(BONE.head), look);
  modelHair(s, look);
  if (look.hat)
    HATS[look.hat.style](s.paint(look.hat.colour, 1, look.hat.style === 'knight' ? FINISH.shiny : FINISH.matt), look);
  for (const extra of look.extras ?? []) EXTRAS[extra](s.on(BONE.torso).paint(look.colours.accent), look);
  if (look.prop) PROPS[look.prop](s.on(BONE.prop).paint(look.colours.accent), look);
  modelCup(s);
  return s.toVertexData();
}
