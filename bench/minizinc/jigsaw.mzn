% A square board with a frame: each cell's piece and four seams are a row of a table of tiles.
include "all_different.mzn";
include "table.mzn";

int: side;
int: colours;
% A row is a piece's number and its top, right, bottom and left edge in one rotation. 0 is the border.
array[int, 1..5] of int: tiles;
% The board can be rotated, so this corner piece is put at the top left.
int: anchor;

set of int: Place = 1..side;
array[Place, Place] of var 1..side * side: piece;
array[1..side + 1, Place] of var 0..colours: above;
array[Place, 1..side + 1] of var 0..colours: left_of;

constraint forall(i in Place)(above[1, i] = 0 /\ above[side + 1, i] = 0);
constraint forall(i in Place)(left_of[i, 1] = 0 /\ left_of[i, side + 1] = 0);
constraint forall(i in Place, inner in 2..side)(above[inner, i] != 0 /\ left_of[i, inner] != 0);
constraint forall(r in Place, c in Place)(
  table([piece[r, c], above[r, c], left_of[r, c + 1], above[r + 1, c], left_of[r, c]], tiles));
constraint all_different(piece) :: domain;
constraint piece[1, 1] = anchor;

solve :: int_search(piece, dom_w_deg, indomain_min) satisfy;
