import { optionalFields, fourNumbers, lines, when, type Listing, type TimedFrame } from './listing';
import { quote } from './quote';

export function writePygame({ images, animations, hasPages, hasRotation }: Listing): string {
  const files = lines(images, ({ name }) => quote(name), ', ');
  const optional = [...(hasRotation ? ['rotation'] : []), ...(hasPages ? ['page'] : [])];
  const fields = ['rect', 'origin', 'duration', ...optional].join(' ');
  const defaults = when(optional.length > 0, `, defaults=[${lines(optional, () => '0', ', ')}]`);
  const [sheet, load] = hasPages
    ? ['pages', `[pygame.image.load(file).convert_alpha() for file in [${files}]]`]
    : ['sheet', `pygame.image.load(${files}).convert_alpha()`];
  return `from collections import namedtuple

import pygame

# Durations are in milliseconds.
Frame = namedtuple("Frame", "${fields}"${defaults})

ANIMATIONS = {
${lines(animations, ({ name, frames }) => `    ${quote(name)}: [\n${lines(frames, row)}\n    ],`)}
}


def load_${sheet}():
    """Call after pygame.display.set_mode()."""
    return ${load}


def frame_at(name, milliseconds):
    frames = ANIMATIONS[name]
    milliseconds %= sum(frame.duration for frame in frames)
    for frame in frames:
        milliseconds -= frame.duration
        if milliseconds < 0:
            break
    return frame


def draw_frame(screen, ${sheet}, frame, position, mirrored=False):
    image = ${sheet}${when(hasPages, '[frame.page]')}.subsurface(frame.rect)${when(hasRotation, '\n    image = pygame.transform.rotate(image, frame.rotation)  # It is stored turned clockwise.')}
    x, y = frame.origin
    if mirrored:
        image = pygame.transform.flip(image, True, False)
        x = image.get_width() - x
    screen.blit(image, (position[0] - x, position[1] - y))
`;
}

function row(frame: TimedFrame): string {
  const { origin, duration } = frame;
  const more = optionalFields(frame, (key, value) => `${key}=${value}`);
  return `        Frame(pygame.Rect(${fourNumbers(frame)}), (${origin.x}, ${origin.y}), ${duration}${more}),`;
}
