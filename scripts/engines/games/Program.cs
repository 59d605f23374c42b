#nullable disable
using System;
using System.IO;
using System.Linq;
using System.Text.Json.Nodes;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

var trial = JsonNode.Parse(File.ReadAllText("trial.json"));
using var game = new Game();
var graphics = new GraphicsDeviceManager(game);
game.RunOneFrame();
var device = graphics.GraphicsDevice;

// The generated class and its fields are named after the sheet, so find them by reflection.
var sheet = typeof(Program).Assembly.GetTypes().Single(type => type.Name.EndsWith("Frames"));
var animations = sheet.GetFields().OrderBy(field => field.MetadataToken).ToArray();
var draw = sheet.GetMethod("Draw");
var pages = trial["files"].AsArray().Select(file => Texture2D.FromFile(device, (string)file)).ToArray();
object images = draw.GetParameters()[1].ParameterType.IsArray ? pages : pages[0];

var target = new RenderTarget2D(device, (int)trial["width"], (int)trial["height"]);
device.SetRenderTarget(target);
device.Clear(Color.Black);
var spriteBatch = new SpriteBatch(device);
sheet.GetMethod("BeginPixelArt").Invoke(null, new[] { spriteBatch });
foreach (var shot in trial["shots"].AsArray())
{
    var animation = animations[(int)shot["animation"]].GetValue(null);
    var frame = sheet.GetMethod("FrameAt").Invoke(null, new[] { animation, (double)shot["time"] });
    var position = new Vector2((int)shot["x"], (int)shot["y"]);
    draw.Invoke(null, new[] { spriteBatch, images, frame, position, (bool)shot["mirrored"], 1f });
}
spriteBatch.End();
if (device.SamplerStates[0].Filter != TextureFilter.Point) throw new Exception("Scaled art would blur.");
device.SetRenderTarget(null);
using var png = File.Create("actual.png");
target.SaveAsPng(png, target.Width, target.Height);
Console.WriteLine($"version {typeof(Game).Assembly.GetName().Version.ToString(3)}");
