package alphametic

import "math/big"

// requireZeroResidues states p=0 as p≡0 for moduli whose least common multiple
// exceeds |p|, which is enough by the Chinese remainder theorem. Each modulus takes only small tables.
func (w *tablePlan) requireZeroResidues(a *algebra, p *polynomial) {
	p = a.easiestToBound(p)
	covered := big.NewInt(1)
	for modulus := 2; w.err == nil && (covered.CmpAbs(p.min) <= 0 || covered.CmpAbs(p.max) <= 0); modulus++ {
		shared := int(new(big.Int).GCD(nil, nil, covered, big.NewInt(int64(modulus))).Int64())
		if shared == modulus { // Only prime powers add anything.
			continue
		}
		covered = times(covered, modulus/shared)
		r := remainders{w, modulus, map[*polynomial]*number{}}
		w.transform(role{}, r.of(a.shorten(p, modulus)), func(n int) (int, bool) { return 0, n == 0 })
	}
}

// remainders plans the arithmetic for one modulus.
type remainders struct {
	*tablePlan
	modulus int
	known   map[*polynomial]*number
}

func remainder(n *big.Int, modulus int) int {
	return int(new(big.Int).Mod(n, big.NewInt(int64(modulus))).Int64())
}

func (r remainders) of(p *polynomial) *number {
	if sum, known := r.known[p]; known {
		return sum
	}
	sum := constant(remainder(p.constant, r.modulus))
	add := func(factor int, n *number) {
		sum = r.apply(role{runningSum, r.modulus}, sum, n, func(s, x int) (int, bool) { return (s + factor*x) % r.modulus, true })
	}
	for _, l := range heaviestFirst(p) {
		if factor := remainder(p.weights[l], r.modulus); factor != 0 {
			add(factor, r.letters[l])
		}
	}
	for _, t := range p.products {
		if factor := remainder(t.scale, r.modulus); factor != 0 {
			multiply := func(x, y int) (int, bool) { return x * y % r.modulus, true }
			add(factor, r.apply(role{"a product modulo", r.modulus}, r.of(t.x), r.of(t.y), multiply))
		}
	}
	r.known[p] = sum
	return sum
}
