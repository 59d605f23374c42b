import { grid } from './drawing';

// Placed about the ground point of a standing mascot.

export const TORSO = grid(
  -4,
  -12,
  `
  .FFFFFCC.
  .ffffcccC
  fffffcccc
  fffffcccc
  Fffffcccc
  FFfffcccC
  .FFFFCCC.`,
);

export const COLLAR = grid(
  -5,
  -13,
  `
  ttmmmmmmttt.
  TttttttttttT
  .TTTTtttTT..`,
);

/** The scarf's loose end, placed about the knot. */
export const SCARF = {
  resting: grid(
    -3,
    0,
    `
    ..tt
    .ttT
    .ttT
    ttT.
    mmT.`,
  ),
  streaming: [
    grid(
      -10,
      -4,
      `
      mt.........
      mttt.......
      .Ttttt.....
      ...TTtttt..
      .....TTTttt
      ........TTT`,
    ),
    grid(
      -11,
      -4,
      `
      ...ttt......
      mttttttt....
      mtT..TTtt...
      ......TTtt..
      .......TTttt
      .........TTT`,
    ),
    grid(
      -11,
      -3,
      `
      .....tttt...
      ...ttttttt..
      mttttT..Ttt.
      mtTT.....Ttt
      ..........TT`,
    ),
    grid(
      -11,
      -2,
      `
      mt......ttt.
      mttt..tttttt
      .TtttttTT.TT
      ...TTT......`,
    ),
  ],
};
