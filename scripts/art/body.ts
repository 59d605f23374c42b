import { grid } from './drawing';

// Placed about the ground point of a standing mascot.

export const TORSO = grid(
  -5,
  -13,
  `
  .FFFFFFCC.
  .ffffffccc
  ffffffcccc
  ffffffcccc
  ffffffcccc
  Ffffffcccc
  FFfffffccC
  .FFFFFFCC.`,
);

export const COLLAR = grid(
  -6,
  -15,
  `
  ttmmmmtttttt
  TttttttttttT
  .TTTTttttTT.`,
);

/** The scarf's loose end, placed about the knot. */
export const SCARF = {
  hanging: grid(
    -4,
    0,
    `
    ..ttt
    .tttT
    .ttT.
    mmT..
    mm...`,
  ),
  /** A wave travels from the knot to the tip. */
  streaming: [
    grid(
      -13,
      -7,
      `
      .mm...........
      mmttt.........
      .Tttttt.......
      ...TTttt......
      ......Ttt.....
      .......Tttt...
      ........TTtttt
      ..........TTTT`,
    ),
    grid(
      -13,
      -6,
      `
      ...tttt.......
      mmttttttt.....
      mmtTT.Tttt....
      .......Ttt....
      ........Tttt..
      .........TTttt
      ...........TTT`,
    ),
    grid(
      -13,
      -4,
      `
      ......tttt....
      ....tttttttt..
      mmttttT..TTtt.
      mmttTT.....Ttt
      .mTT........TT`,
    ),
    grid(
      -13,
      -4,
      `
      mm............
      mmtt.....ttt..
      .ttttttttttttt
      ..TTtttTT..Ttt
      ....TTT.....TT`,
    ),
  ],
};
