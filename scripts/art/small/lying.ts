import { grid } from '../drawing';

// Whole figures, placed from the top left of the cell.

/** Halfway through a somersault. */
export const UPSIDE_DOWN = grid(
  1,
  2,
  `
    .....cc......cc.
    .....ccf....fcc.
    .lf...fff..fff..
    .ffc...ffccff...
    ..ccffFffccff...
    ...fFF.tttmmtt..
    .....CcccPPccC..
    ....ccccccccccc.
    ....ppcc##cccppc
    ....cf#fccf#fffc
    ....ff#ffff#ffff
    ....fffffffffff.
    ....cbbffffffbbc
    ....ccc......ccc`,
);

export const FLATTENED = grid(
  1,
  5,
  `
    .ll.............
    lff.............
    ccc.............
    fff..cc.......cc
    .cc..cbc.....cbc
    .fff.cbbllllfbbc
    .cc#.flllfffffff
    .ff#ff#f#fff#f#f
    .fffFff#fffff#ff
    ffftcf#f#ccc#f#c
    cFFtcccccc#ccccc
    ccFTTCccccrrccC.`,
);

export const CURLED = grid(
  1,
  6,
  `
    .....cc.......cc
    .....cbc.....cbc
    .....cbbllllfbbc
    ..ll#flllfffffff
    .lff#fffcffffcff
    ccf#ffffffffffff
    ccc#cff##fccf##c
    fff#ccppcc##ccpp
    fffcc###ccccccc.
    Ffccffcc#Ttmttt.
    .FCCFFCCFF#TT...`,
);
