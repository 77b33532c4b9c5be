import type { Camera } from '@babylonjs/core/Cameras/camera';
import type { Scene } from '@babylonjs/core/scene';
import type { HavokPhysicsWithBindings } from '@babylonjs/havok';
import type { Point } from '../rules/room/footprint';
import type { TimeOfDay } from '../rules/timeOfDay';
import type { Weather } from '../rules/weather';
import { Cup } from './cup/Cup';
import { Sprites } from './drawing/Sprites';
import { Equipment } from './equipment/Equipment';
import { Guests } from './guests/Guests';
import { Wardrobe } from './guests/Wardrobe';
import { Day } from './light/Day';
import { drawGlows } from './light/drawGlows';
import { type Lighting, lightingOf } from './light/Lighting';
import { findLandmarks, type View } from './loading/findLandmarks';
import { CloseUp } from './player/CloseUp';
import { Colliders } from './player/Colliders';
import { CounterLens } from './player/CounterLens';
import { Lens, RoamingLens } from './player/Lens';
import { Player } from './player/Player';
import { Props } from './props/Props';
import { FloorPlanReader } from './props/readFloorPlan';
import { MergedRoom } from './rendering/MergedRoom';
import { Picture } from './rendering/Picture';
import { planBatches } from './rendering/planBatches';
import type { Quality } from './rendering/QualityChooser';
import { MenuBoard } from './stations/MenuBoard';
import type { Menu } from './stations/paintMenu';
import { Stations } from './stations/Stations';
import { Outdoors, type SeasonParticles } from './weather/Outdoors';

/** Something in the room that moves by itself. */
interface Animated {
  readonly isStill: boolean;
  update(seconds: number): void;
}

/** What a mode brings into the room of its own. */
export interface Troupe extends Animated {
  /** Those whom the player cannot walk through. */
  readonly bodies: readonly Point[];
  dispose(): void;
}

/** What a troupe works with, besides the café's public parts. */
export interface Backstage {
  readonly sprites: Sprites;
  readonly colliders: Colliders;
  readonly wardrobe: Wardrobe;
}

/** What a mode asks of the café that it is handed. By default it is a sunny noon. */
export interface Setting {
  readonly time?: TimeOfDay;
  readonly weather?: Weather;
  readonly season?: SeasonParticles;
}

/** Guests' shadows and emotes, streams, steam, halos and stars. */
const MOST_SPRITES = 400;

/** The 3D world. It shows what it is told and takes no input of its own. */
export class Cafe {
  readonly player: Player;
  readonly stations: Stations;
  /** Works from the counter view. */
  readonly closeUp: CloseUp;
  readonly guests: Guests;
  readonly cup: Cup;
  readonly weather: Outdoors;
  readonly equipment: Equipment;
  readonly props: Props;
  readonly room: MergedRoom;
  readonly day = new Day();
  private readonly lighting: Lighting;
  private readonly sprites: Sprites;
  private readonly animated: readonly Animated[];
  private readonly colliders: Colliders;
  private readonly picture: Picture;
  private readonly menuBoards: readonly MenuBoard[];
  private readonly lenses: Readonly<Record<View | 'player' | 'roaming', Lens>>;
  private readonly wardrobe = new Wardrobe();
  private troupe: Troupe | null = null;
  private lens: Lens;
  private quality: Quality = 'low';
  private fieldOfView = 1;
  private aspect = 1;
  private isBlurred = false;
  /** The picture no longer shows the room as it is. */
  private isStale = true;

  constructor(
    readonly scene: Scene,
    havok?: HavokPhysicsWithBindings,
  ) {
    scene.detachControl();
    const { camera, spawn, views, stations, menuBoards } = findLandmarks(scene);
    this.room = new MergedRoom(scene, planBatches(scene, scene.getEngine().version > 1));
    this.lighting = lightingOf(scene);
    this.colliders = new Colliders(scene, havok);
    this.props = new Props(scene, {
      room: this.room,
      colliders: this.colliders,
      lamps: this.lighting.lamps,
      floor: new FloorPlanReader(scene),
      onChanged: (plan) => {
        this.guests.follow(plan);
        this.stations.forgetAim();
        this.closeUp.reconsider();
        this.isStale = true;
      },
    });
    this.sprites = new Sprites(scene, MOST_SPRITES, Number.MAX_VALUE);
    this.player = new Player(camera, spawn);
    this.stations = new Stations(scene, stations, this.colliders);
    this.menuBoards = menuBoards.map((mesh) => new MenuBoard(mesh));
    this.cup = new Cup(scene, this.stations, this.sprites);
    this.guests = new Guests(scene, this.cup, this.props.plan, this.sprites, this.wardrobe);
    this.weather = new Outdoors(scene);
    this.equipment = new Equipment(scene);
    this.closeUp = new CloseUp(views.counter, this.cup.position, () => ({
      base: this.cup.destination,
      height: this.cup.height,
      faces: this.guests.ordering?.walker.speed === 0 ? [this.guests.ordering.puppet.head] : [],
      isClear: (from, to) => this.room.isClear(from, to),
    }));
    this.animated = [
      this.day,
      this.closeUp,
      this.player,
      this.guests,
      this.cup,
      this.stations,
      this.weather,
      this.equipment,
    ];
    this.room.retireSources();
    this.followSwitches();

    this.picture = new Picture(scene);
    this.lenses = {
      player: new Lens(camera, this.stations.cores),
      roaming: new RoamingLens(camera),
      home: new Lens(views.home),
      counter: new CounterLens(views.counter),
    };
    this.lens = this.lenses.home;
    this.showView('home');
    this.resize();
    // So that the shaders start compiling.
    this.room.prepare(this.lens.camera, this.quality);

    const restoring = scene.getEngine().onContextRestoredObservable.add(() => {
      this.room.restore();
      this.isStale = true;
    });
    scene.onDisposeObservable.add(() => restoring.remove());
  }

  /** True when drawing again would give the same picture. */
  get isStill(): boolean {
    return !this.isStale && (this.isBlurred || !this.isLively);
  }

  /** Whether the player has anything to stand on. */
  get hasFloor(): boolean {
    const { feet } = this.player;
    return this.colliders.firstHit(feet.subtractFromFloats(0, -0.5, 0), feet.subtractFromFloats(0, 1, 0)) !== null;
  }

  private get camera(): Camera {
    return this.lens === this.lenses.counter && this.closeUp.isLeaning ? this.closeUp.camera : this.lens.camera;
  }

  private get isLively(): boolean {
    return this.troupe?.isStill === false || this.animated.some((thing) => !thing.isStill);
  }

  /** For a café that was opened without Havok, which can be looked at but not entered. */
  addPhysics(havok: HavokPhysicsWithBindings): void {
    if (this.scene.getPhysicsEngine()) return;
    this.colliders.start(havok);
    this.player.respawn();
  }

  /** Back to the café as authored, with nobody in it, seen from the home view. */
  reset({ time = 'noon', weather = 'sunny', season = 'none' }: Setting = {}): void {
    this.troupe?.dispose();
    this.troupe = null;
    this.guests.clear();
    this.cup.clear();
    this.stations.highlight(null);
    this.closeUp.frame(null, true);
    this.equipment.show([]);
    this.props.restore();
    this.day.cutTo(time);
    this.weather.set(weather);
    this.weather.setSeason(season);
    this.showView('home');
  }

  update(seconds: number): void {
    const wasLively = this.isLively;
    this.guests.player = this.lens === this.lenses.player ? this.player.feet : undefined;
    this.guests.showsOrdererOnly = this.closeUp.isClose;
    this.player.bodies = this.troupe?.bodies ?? this.guests.present.map(({ walker }) => walker.position);
    for (const thing of this.animated) thing.update(seconds);
    this.troupe?.update(seconds);
    this.followSwitches();
    this.scene.activeCamera = this.camera;
    this.isStale = this.lighting.set(this.day.phase, this.weather.current) || this.isStale;
    drawGlows(this.sprites, this.lighting, this.camera.computeWorldMatrix().getTranslation());
    this.sprites.flush();
    this.isStale ||= !this.isBlurred && (wasLively || this.isLively);
  }

  /** Covers the whole canvas. An unchanged room costs one quad. */
  draw(): void {
    if (!this.isStill) {
      this.room.prepare(this.camera, this.quality);
      // A picture that is going to be kept must not lack a mesh whose shader is still compiling.
      const isKept = this.isBlurred || !this.isLively;
      this.isStale = isKept && !(this.picture.isReady && this.room.isLit);
      this.lighting.during(() => this.picture.render(this.isBlurred));
    }
    this.picture.show();
  }

  /** The room alone and sharp, on the engine's canvas. Copy it before the task ends. */
  snapshot(): HTMLCanvasElement | null {
    this.setBlurred(false);
    this.isStale = true;
    this.draw();
    this.isStale = true;
    return this.scene.getEngine().getRenderingCanvas();
  }

  /** Behind a modal the room is drawn once, blurred and frozen. */
  setBlurred(isBlurred: boolean): void {
    this.isStale ||= isBlurred !== this.isBlurred;
    this.isBlurred = isBlurred;
  }

  setQuality(quality: Quality): void {
    if (quality === this.quality) return;
    this.quality = quality;
    this.resize();
  }

  /** 1 is the field of view as authored. */
  setFieldOfView(scale: number): void {
    if (scale === this.fieldOfView) return;
    this.fieldOfView = scale;
    this.resize();
  }

  /** Call it after the engine has been resized. */
  resize(): void {
    const engine = this.scene.getEngine();
    const canvas = { width: engine.getRenderWidth(true) || 1, height: engine.getRenderHeight(true) || 1 };
    this.picture.fit(canvas, this.quality);
    this.aspect = canvas.width / canvas.height;
    this.lens.fit(this.aspect, this.fieldOfView);
    this.isStale = true;
  }

  showView(view: View): void {
    this.lookThrough(this.lenses[view]);
  }

  /** Puts the player at the spawn and looks through their eyes. */
  enterAsPlayer(): void {
    this.player.respawn();
    this.lookThrough(this.lenses.player);
  }

  /** Hands the room to a troupe until the next reset, with the player on foot and no cup on the counter. */
  host<Hosted extends Troupe>(create: (backstage: Backstage) => Hosted): Hosted {
    const { sprites, colliders, wardrobe } = this;
    this.troupe?.dispose();
    this.player.respawn();
    this.cup.putAway();
    this.lookThrough(this.lenses.roaming);
    return (this.troupe = create({ sprites, colliders, wardrobe }));
  }

  setMenu(menu: Menu): void {
    for (const board of this.menuBoards) board.paint(menu);
    this.isStale = true;
  }

  dispose(): void {
    this.troupe?.dispose();
    this.player.dispose();
    this.colliders.dispose();
    this.scene.dispose();
  }

  private lookThrough(lens: Lens): void {
    this.lens = lens;
    lens.fit(this.aspect, this.fieldOfView);
    this.scene.activeCamera = this.camera;
    this.isStale = true;
  }

  private followSwitches(): void {
    if (!this.room.update(this.stations.litNode)) return;
    this.colliders.refresh();
    this.closeUp.reconsider();
    this.isStale = true;
  }
}
