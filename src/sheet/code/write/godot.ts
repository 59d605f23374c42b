import { optionalFields, fourNumbers, lines, when, type Listing, type TimedFrame } from './listing';
import { quote } from './quote';

/** The images' names are paths as Godot takes them. */
export function writeGodot({
  images,
  animations,
  hasPages,
  hasRotation,
  hasBlanks,
}: Listing): string {
  const loads = lines(images, ({ name }) => `preload(${quote(name)})`, ', ');
  const image = hasPages ? 'PAGES[pose.get("page", 0)]' : 'SHEET';
  return `extends AnimatedSprite2D
## Call play() with an animation's name. To mirror it about its origin, make scale.x negative.

const ${hasPages ? `PAGES = [${loads}]` : `SHEET = ${loads}`}
const ANIMATIONS = {
${lines(animations, ({ name, frames }) => `\t${quote(name)}: [\n${lines(frames, row)}\n\t],`)}
}


func _ready() -> void:
	var frames := SpriteFrames.new()
	frames.remove_animation("default")
	for title in ANIMATIONS:
		frames.add_animation(title)
		frames.set_animation_speed(title, 1000)  # So that durations are in milliseconds.
		for pose in ANIMATIONS[title]:
			frames.add_frame(title, _cut_out(pose), pose.duration)
	sprite_frames = frames
	centered = false
	texture_filter = TEXTURE_FILTER_NEAREST
	play(ANIMATIONS.keys()[0])
	_stand_on_origin()
	animation_changed.connect(_stand_on_origin)
	frame_changed.connect(_stand_on_origin)


func _stand_on_origin() -> void:
	var poses: Array = ANIMATIONS[String(animation)]
	offset = -poses[mini(frame, poses.size() - 1)].origin


func _cut_out(pose: Dictionary) -> Texture2D:${when(hasBlanks, SKIP_BLANK)}
	var texture := AtlasTexture.new()
	texture.atlas = ${image}
	texture.region = pose.region${when(hasRotation, TURN_BACK)}
	return texture
`;
}

const SKIP_BLANK = `
	if not pose.region.has_area():  # An empty region would show the whole sheet.
		return null`;

const TURN_BACK = `
	if pose.has("rotation"):  # It is stored turned clockwise.
		var image := texture.atlas.get_image().get_region(Rect2i(texture.region))
		for _turn in range(0, pose.rotation, 90):
			image.rotate_90(COUNTERCLOCKWISE)
		return ImageTexture.create_from_image(image)`;

function row(frame: TimedFrame): string {
  const { x, y } = frame.origin;
  const more = optionalFields(frame, (key, value) => `"${key}": ${value}`);
  return `\t\t{ "region": Rect2(${fourNumbers(frame)}), "origin": Vector2(${x}, ${y}), "duration": ${frame.duration}${more} },`;
}
