% A sum of words. Gecode's integers have 32 bits, so long words are added in blocks of columns.
include "all_different.mzn";

% The letters are numbered from the heaviest to the lightest.
int: letters;
set of int: leading;
int: addends;
int: blocks;
% A block's carry counts this many of its units.
int: radix;
% Each letter's place values in a block, negative in the result. Block 1 is the lowest.
array[1..blocks, 1..letters] of int: weight;

array[1..letters] of var 0..9: digit;
array[0..blocks] of var 0..addends: carry;

constraint all_different(digit);
constraint forall(l in leading)(digit[l] != 0);
constraint carry[0] = 0 /\ carry[blocks] = 0;
constraint forall(b in 1..blocks)(
  carry[b - 1] + sum(l in 1..letters)(weight[b, l] * digit[l]) = radix * carry[b]);

solve :: int_search(digit, input_order, indomain_min) satisfy;
