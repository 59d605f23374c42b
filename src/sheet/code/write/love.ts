import { optionalFields, fourNumbers, lines, type Listing, type TimedFrame } from './listing';
import { quoteLua } from './quote';

const KEYWORDS = `and break do else elseif end false for function goto if in local nil not or repeat
  return then true until while`.split(/\s+/);

export function writeLove({ images, animations, hasPages, hasRotation }: Listing): string {
  const loads = images.map(({ name }) => `love.graphics.newImage(${quoteLua(name)})`);
  const load = hasPages
    ? `local pages = {\n${lines(loads, (call, page) => `  [${page}] = ${call},`)}\n}
for _, page in pairs(pages) do page:setFilter("nearest", "nearest") end`
    : `local image = ${loads[0]!}\nimage:setFilter("nearest", "nearest")`;
  const image = hasPages ? 'pages[frame.page or 0]' : 'image';
  const rows = (frames: readonly TimedFrame[]): string =>
    lines(frames, (frame) => row(frame, hasPages ? `pages[${frame.page}]` : 'image'));
  return `${load}

local newQuad = love.graphics.newQuad
local sheet = {}

sheet.animations = {
${lines(animations, ({ name, frames }) => `  ${key(name)} = {\n${rows(frames)}\n  },`)}
}

function sheet.frameAt(name, seconds)
  local frames, total = sheet.animations[name], 0
  for _, frame in ipairs(frames) do total = total + frame.seconds end
  seconds = seconds % total
  for _, frame in ipairs(frames) do
    seconds = seconds - frame.seconds
    if seconds < 0 then return frame end
  end
  return frames[1]
end

function sheet.draw(frame, x, y, mirrored, scale)
  scale = scale or 1
${hasRotation ? drawTurned(image) : drawUpright(image)}
end

return sheet
`;
}

function key(name: string): string {
  return /^[a-z_]\w*$/i.test(name) && !KEYWORDS.includes(name) ? name : `[${quoteLua(name)}]`;
}

function row(frame: TimedFrame, image: string): string {
  const { x, y } = frame.origin;
  const seconds = Number((frame.duration / 1000).toFixed(9));
  const more = optionalFields(frame, (field, value) => `${field} = ${value}`);
  return `    { quad = newQuad(${fourNumbers(frame)}, ${image}), ox = ${x}, oy = ${y}, seconds = ${seconds}${more} },`;
}

function drawUpright(image: string): string {
  return `  love.graphics.draw(${image}, frame.quad, x, y, 0, mirrored and -scale or scale, scale, frame.ox, frame.oy)`;
}

function drawTurned(image: string): string {
  return `  -- Some frames are stored turned clockwise: turn them back about their centre.
  local rotation = frame.rotation or 0
  local _, _, w, h = frame.quad:getViewport()
  local centreX, centreY = w / 2, h / 2
  if rotation % 180 ~= 0 then centreX, centreY = centreY, centreX end
  love.graphics.push()
  love.graphics.translate(x, y)
  love.graphics.scale(mirrored and -scale or scale, scale)
  love.graphics.draw(${image}, frame.quad, centreX - frame.ox, centreY - frame.oy,
    -math.rad(rotation), 1, 1, w / 2, h / 2)
  love.graphics.pop()`;
}
