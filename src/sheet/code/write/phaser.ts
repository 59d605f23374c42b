import { PhaserGrid } from '../PhaserGrid';
import { roundOff } from '../read/values/arithmetic';
import {
  everyField,
  lines,
  when,
  TYPED_BY_DEFAULTS,
  type Listing,
  type TimedFrame,
} from './listing';
import { camelCase, distinctNames, pascalCase } from './names';
import { quoteJavaScript as quote, quoteUrl } from './quote';

export function writePhaser(listing: Listing): string {
  const title = pascalCase(listing.name, 'Sprite');
  const lowerTitle = camelCase(listing.name, 'Sprite');
  const key = distinctNames([lowerTitle], Object.getOwnPropertyNames(Object.prototype))[0]!;
  // All sheets of a game share one set of animation keys.
  const animations = listing.animations.map(({ name, frames }) => ({
    name: `${key}-${name}`,
    frames,
  }));
  const keyed = { ...listing, name: key, animations };
  const grid = gridOf(listing);
  const create =
    grid && isUniform(listing) ? createFromNumbers(keyed, grid) : createFromTable(keyed, grid);
  return `// Call preload${title}(this) in the scene's preload() and create${title}(this) in its create(), then:
//   this.add.sprite(x, y, '${key}').play(${quote(animations[0]!.name)}).setFlipX(mirrored);

${TYPED_BY_DEFAULTS}
function preload${title}(scene = new Phaser.Scene()) {
${preload(keyed, grid)}
}

function create${title}(scene = new Phaser.Scene()) {
  if (scene.anims.exists(${quote(animations[0]!.name)})) return; // The scene has run before.
${create}
}
`;
}

function gridOf({
  grid,
  images,
  animations,
  hasPages,
  hasRotation,
}: Listing): PhaserGrid | undefined {
  if (!grid || hasPages || hasRotation) return undefined;
  const frames = animations.flatMap((animation) => animation.frames);
  // Phaser keeps one pivot for each cell.
  const lastInCell = new Map(frames.map((frame) => [`${frame.x} ${frame.y}`, frame]));
  const agree = frames.every((frame) =>
    sameOrigin(frame, lastInCell.get(`${frame.x} ${frame.y}`)!),
  );
  const match = PhaserGrid.matching(grid, images[0]!);
  return agree && frames.every((frame) => match?.holds(frame)) ? match : undefined;
}

/** Whether one origin will do, and one frame rate for each animation. */
function isUniform({ animations }: Listing): boolean {
  const first = animations[0]!.frames[0]!;
  return animations.every(({ frames }) =>
    frames.every((frame) => sameOrigin(frame, first) && frame.duration === frames[0]!.duration),
  );
}

function sameOrigin({ origin: a }: TimedFrame, { origin: b }: TimedFrame): boolean {
  return a.x === b.x && a.y === b.y;
}

function preload({ name: key, images }: Listing, grid: PhaserGrid | undefined): string {
  const files = images.map(
    ({ name }, page) => `'${key}${when(page > 0, `-${page}`)}', ${quoteUrl(name, "'")}`,
  );
  if (!grid) return lines(files, (file) => `  scene.load.image(${file});`);
  const { cell, margin, spacing } = grid;
  const gaps =
    when(margin !== 0, `, margin: ${margin}`) + when(spacing !== 0, `, spacing: ${spacing}`);
  return `  scene.load.spritesheet(${files[0]!}, { frameWidth: ${cell.width}, frameHeight: ${cell.height}${gaps} });`;
}

function createFromNumbers({ name: key, animations }: Listing, grid: PhaserGrid): string {
  const { origin, width, height } = animations[0]!.frames[0]!;
  const creations = lines(animations, ({ name, frames }) => {
    const { duration } = frames[0]!;
    const rate = Math.round(1000 / duration);
    const pace =
      roundOff(1000 / rate) === duration
        ? `frameRate: ${rate}`
        : `duration: ${roundOff(duration * frames.length)}`;
    const indexes = lines(frames, (frame) => `${grid.indexOf(frame)}`, ', ');
    return `  scene.anims.create({
    key: ${quote(name)},
    frames: scene.anims.generateFrameNumbers('${key}', { frames: [${indexes}] }),
    ${pace},
    repeat: -1,
  });`;
  });
  return `  // Unlike setOrigin(), a pivot is also the point about which flipX mirrors.
  for (const frame of scene.textures.get('${key}').getFramesFromTextureSource(0)) {
    Object.assign(frame, { customPivot: true, pivotX: ${origin.x} / ${width}, pivotY: ${origin.y} / ${height} });
  }
${creations}`;
}

function createFromTable(listing: Listing, grid: PhaserGrid | undefined): string {
  const row = (frame: TimedFrame): string => {
    const { x, y, width, height, origin, duration } = frame;
    const place = grid
      ? `frame: ${grid.indexOf(frame)}`
      : `x: ${x}, y: ${y}, w: ${width}, h: ${height}`;
    const more = everyField(frame, listing);
    return `      { ${place}, origin: [${origin.x}, ${origin.y}], duration: ${duration}${more} },`;
  };
  const frames = grid
    ? `poses.map(({ frame: index, origin, duration }) => {
      const frame = scene.textures.getFrame('${listing.name}', index);`
    : cutOut(listing);
  // A blank frame has no size to divide by.
  const pivot = (side: string): string =>
    listing.hasBlanks ? `(frame.${side} || 1)` : `frame.${side}`;
  return `  const animations = {
${lines(listing.animations, (animation) => `    ${quote(animation.name)}: [\n${lines(animation.frames, row)}\n    ],`)}
  };
  for (const [key, poses] of Object.entries(animations)) {
    const frames = ${frames}
      frame.customPivot = true;
      frame.pivotX = origin[0] / ${pivot('width')};
      frame.pivotY = origin[1] / ${pivot('height')};
      return { key: frame.texture.key, frame: frame.name, duration };
    });
    scene.anims.create({ key, frames, repeat: -1 });
  }`;
}

function cutOut({ name: key, hasPages, hasRotation }: Listing): string {
  const optional = when(hasRotation, ', rotation') + when(hasPages, ', page');
  const texture = hasPages ? `page ? \`${key}-\${page}\` : '${key}'` : `'${key}'`;
  return `poses.map(({ x, y, w, h, origin, duration${optional} }, index) => {
      const texture = scene.textures.get(${texture});
      const name = \`\${key}/\${index}\`;
      texture.add(name, 0, x, y, w, h);
      ${hasRotation ? 'let' : 'const'} frame = texture.get(name);${when(hasRotation, TURN_BACK)}`;
}

const TURN_BACK = `
      if (rotation) {
        // It is stored turned clockwise: copy it upright.
        const [width, height] = rotation === 180 ? [w, h] : [h, w];
        const upright = scene.textures.createCanvas(name, width, height);
        if (!upright) throw new Error(\`The texture key \${name} is taken.\`);
        upright.context.translate(width / 2, height / 2);
        upright.context.rotate((-rotation * Math.PI) / 180);
        upright.drawFrame(texture.key, name, -w / 2, -h / 2);
        frame = upright.refresh().get();
      }`;
