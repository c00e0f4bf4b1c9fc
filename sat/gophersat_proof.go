package sat

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"
)

// startProof logs the lemmas of the next search, if a proof is still wanted.
// The function that it returns must be called when the search has ended.
func (g *gophersatSession) startProof() (finish func(refuted bool) error) {
	if g.options.Proof == nil {
		return func(bool) error { return nil }
	}
	out := bufio.NewWriter(g.options.Proof) // keeps its first error for Flush
	lemmas, drained := make(chan string, 256), make(chan struct{})
	g.options.Proof, g.solver.Certified, g.solver.CertChan = nil, true, lemmas
	go func() {
		defer close(drained)
		for lemma := range lemmas {
			if lemma != "0" {
				fmt.Fprintln(out, g.renumberLemma(lemma))
			}
		}
	}()
	return func(refuted bool) error {
		close(lemmas)
		<-drained
		g.solver.Certified = false
		if refuted {
			// gophersat leaves this out when loading alone finds the conflict.
			fmt.Fprintln(out, "0")
		}
		return out.Flush()
	}
}

func (g *gophersatSession) renumberLemma(lemma string) string {
	words := strings.Fields(lemma)
	for i, word := range words {
		if lit, err := strconv.Atoi(word); err == nil && lit != 0 {
			words[i] = strconv.Itoa(int(g.renumberLit(int32(lit))))
		}
	}
	return strings.Join(words, " ")
}
