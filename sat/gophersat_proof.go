package sat

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/pace"
)

// listen takes the lemmas of the next search, if a proof is still wanted. It also does
// so where nothing could stop the search unless it gives way, as it does to send each.
// The function that it returns must be called when the search has ended.
func (g *gophersatSession) listen(ctx context.Context) (finish func(refuted bool) error) {
	wantsProof, mayStop := g.options.Proof != nil, ctx.Done() != nil || g.options.MaxConflicts > 0
	if !wantsProof && (!pace.IsCooperative || !mayStop) {
		return func(bool) error { return nil }
	}
	out := bufio.NewWriter(cmp.Or(g.options.Proof, io.Discard)) // keeps its first error for Flush
	lemmas, drained := make(chan string, 256), make(chan struct{})
	if pace.IsCooperative {
		lemmas = make(chan string)
	}
	g.options.Proof, g.solver.Certified, g.solver.CertChan = nil, true, lemmas
	go func() {
		defer close(drained)
		pace.Drain(lemmas, func(lemma string) {
			if wantsProof && lemma != "0" {
				fmt.Fprintln(out, g.renumberLemma(lemma))
			}
		})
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
