% A prime square: each row, column and diagonal is a row of a table of primes.
include "table.mzn";

int: side;
int: corner;
array[int, 1..side] of int: primes;

set of int: Place = 1..side;
array[Place, Place] of var 0..9: digit;

predicate is_prime(array[int] of var int: line) = table(line, primes);

constraint digit[1, 1] = corner;
constraint forall(r in Place)(is_prime([digit[r, c] | c in Place]));
constraint forall(c in Place)(is_prime([digit[r, c] | r in Place]));
constraint is_prime([digit[c, c] | c in Place]);
constraint is_prime([digit[side - c + 1, c] | c in Place]);

solve :: int_search(digit, dom_w_deg, indomain_min) satisfy;
