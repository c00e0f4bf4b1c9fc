% This hands the constraint to Gecode's propagator instead of stating it pair by pair.
predicate all_different_int(array[int] of var int: variables);

predicate fzn_all_different_int(array[int] of var int: variables) = all_different_int(variables);
