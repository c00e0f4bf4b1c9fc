// The words in which a search's work is counted.

export const terms = {
  node: "A node is one guess: a digit or tile that the search puts down.",
  conflict: "A conflict is a dead end of a SAT solver, where all parts of some clause are false.",
  variable: "A variable is a statement of the formula that is true or false, such as “S is 9”.",
  clause: "A clause is a rule of the formula: at least one of its parts must hold.",
};
