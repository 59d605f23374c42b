import { optionalFields, fourNumbers, lines, when, type Listing, type TimedFrame } from './listing';
import { capitalise, distinctNames, pascalCase } from './names';
import { quote } from './quote';

/** A field of one of these names would clash with, or hide, something that the class uses. */
const RESERVED =
  `Frame FrameAt BeginPixelArt SamplerState Draw Rectangle Vector2 SpriteBatch SpriteEffects Texture2D Color
  MathHelper Equals GetHashCode GetType ToString ReferenceEquals MemberwiseClone Finalize`.split(
    /\s+/,
  );

export function writeMonoGame({
  name,
  images,
  animations,
  hasPages,
  hasRotation,
}: Listing): string {
  const className = `${pascalCase(name, 'Sprite')}Frames`;
  const fields = distinctNames(
    animations.map((animation) => pascalCase(animation.name, 'Animation')),
    [className, ...RESERVED],
  );
  const optional = when(hasRotation, ', int Rotation = 0') + when(hasPages, ', int Page = 0');
  const texture = hasPages ? 'pages[frame.Page]' : 'texture';
  return `using System.Linq;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

// The frames of ${lines(images, (image) => quote(image.name), ', ')}. Durations are in milliseconds.
public static class ${className}
{
    public record Frame(Rectangle Source, Vector2 Origin, double Duration${optional});

${lines(animations, ({ frames }, index) => `    public static readonly Frame[] ${fields[index]!} =\n    {\n${lines(frames, row)}\n    };\n`)}
    public static Frame FrameAt(Frame[] animation, double milliseconds)
    {
        milliseconds %= animation.Sum(frame => frame.Duration);
        foreach (var frame in animation)
            if ((milliseconds -= frame.Duration) < 0) return frame;
        return animation[0];
    }

    // Call it in place of spriteBatch.Begin(), which blurs pixel art and lets neighbours bleed in.
    public static void BeginPixelArt(SpriteBatch spriteBatch) =>
        spriteBatch.Begin(samplerState: SamplerState.PointClamp);

    public static void Draw(SpriteBatch spriteBatch, ${hasPages ? 'Texture2D[] pages' : 'Texture2D texture'}, Frame frame,
        Vector2 position, bool mirrored = false, float scale = 1)
    {
${hasRotation ? drawTurned(texture) : drawUpright(texture)}
    }
}
`;
}

function row(frame: TimedFrame): string {
  const origin = `new Vector2(${float(frame.origin.x)}, ${float(frame.origin.y)})`;
  const more = optionalFields(frame, (key, value) => `${capitalise(key)}: ${value}`);
  return `        new(new Rectangle(${fourNumbers(frame)}), ${origin}, ${frame.duration}${more}),`;
}

function float(value: number): string {
  return Number.isInteger(value) ? `${value}` : `${value}f`;
}

function drawUpright(texture: string): string {
  return `        // SpriteEffects flips the picture but not its origin.
        var origin = frame.Origin;
        if (mirrored) origin.X = frame.Source.Width - origin.X;
        var effects = mirrored ? SpriteEffects.FlipHorizontally : SpriteEffects.None;
        spriteBatch.Draw(${texture}, position, frame.Source, Color.White, 0, origin, scale, effects, 0);`;
}

function drawTurned(texture: string): string {
  return `        // Some frames are stored turned clockwise. SpriteBatch flips a frame as it is stored.
        var (source, upright) = (frame.Source, frame.Origin);
        var sideways = frame.Rotation % 180 != 0;
        if (mirrored) upright.X = (sideways ? source.Height : source.Width) - upright.X;
        var origin = frame.Rotation switch
        {
            90 => new Vector2(source.Width - upright.Y, upright.X),
            180 => new Vector2(source.Width - upright.X, source.Height - upright.Y),
            270 => new Vector2(upright.Y, source.Height - upright.X),
            _ => upright,
        };
        var flip = sideways ? SpriteEffects.FlipVertically : SpriteEffects.FlipHorizontally;
        spriteBatch.Draw(${texture}, position, source, Color.White,
            MathHelper.ToRadians(-frame.Rotation), origin, scale, mirrored ? flip : SpriteEffects.None, 0);`;
}
