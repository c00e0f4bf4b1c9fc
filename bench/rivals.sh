#!/bin/sh
# Prints the tables in docs/comparison.md and docs/dimacs.md. Needs satpuzzle and cadical on the PATH.
set -eu
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT

# board NAME [FLAG...] makes a file such as 6x6-5: a size and a number of letters.
board() {
    name=$1
    shift
    satpuzzle generate jigsaw --size "${name%-*}" --letters "${name#*-}" -o "$name" "$@"
}

# table leaves out the summary, which follows a blank line.
table() {
    satpuzzle compare "$@" -o result
    sed '/^$/q' result
}

four_ways() { table "$@" --solver naive,backtrack,gophersat --encoding textbook,auto --timeout 5 --repeat 3; }

encodings() { table "$@" --all --solver gophersat --timeout 20 --repeat 3; }

for name in 6x6-5 10x10-3 10x10-15 20x20-4; do board "$name"; done
four_ways jigsaw 6x6-5 10x10-3 10x10-15 20x20-4
four_ways primes '11 1' '23 7'
four_ways alphametic SEND+MORE=MONEY DONALD+GERALD=ROBERT 'TWO*TWO=SQUARE' --all
four_ways alphametic BLACKSMITH+JUMPSIGH=WORDPLAY01 --base 36

encodings primes '17 1' --encoding all
encodings alphametic DONALD+GERALD=ROBERT 'TWO*TWO=SQUARE' --encoding all

modifiers=auto,auto+unpruned,auto+minimal,auto+pairwise,auto+ladder,auto+product,textbook
board 7x7-8
encodings jigsaw 7x7-8 --encoding $modifiers
encodings primes '17 1' --encoding $modifiers
encodings alphametic SATURN+URANUS+NEPTUNE+PLUTO=PLANETS --encoding $modifiers

set -- 10x10-17 10x10-16 10x10-15 10x10-14 10x10-13 10x10-12
for name; do board "$name" --unplanted; done
table jigsaw "$@" --solver gophersat,cadical --encoding auto+unpruned --timeout 60
