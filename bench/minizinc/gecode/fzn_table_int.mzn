% Debian's MiniZinc decomposes a table, which would make Gecode several times slower than it is.
predicate gecode_table_int(array[int] of var int: variables, array[int] of int: rows);

predicate fzn_table_int(array[int] of var int: variables, array[int, int] of int: rows) =
  gecode_table_int(variables, array1d(rows));
