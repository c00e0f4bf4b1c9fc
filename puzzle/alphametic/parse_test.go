package alphametic_test

import (
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

const money = "SEND+MORE=MONEY"

func parse(t *testing.T, text string) *alphametic.Puzzle {
	t.Helper()
	return testkit.Must(alphametic.Parse(text, alphametic.Options{}))(t)
}

var spellings = map[string]string{
	"SEND + MORE == MONEY # comment":            money,
	"SEND +\nMORE\n= MONEY":                     money,
	"SEND\r+ MORE =\rMONEY":                     money,
	"SEND MORE MONEY":                           money,
	"SEND,MORE,MONEY":                           money,
	"\ufeffSEND\r\nMORE\r\n\r\nMONEY":           money,
	`"SEND+MORE=MONEY",,`:                       money,
	"arr[][] = {“SEND”, “MORE”}, S = “MONEY”":   money,
	"words = ['SEND','MORE']\nresult = 'MONEY'": money,
	"  SEND\n+ MORE\n------\n MONEY\n======":    money,
	"A×B·C ÷ D − E ≠ F ** 2":                    "A*B*C/D-E!=F^2",
	";A=B && C≤D;;":                             "A=B;C<=D",
	"A=B\nC=D":                                  "A=B;C=D",
	"A=B\n-C=D":                                 "A=B;-C=D",
	"A=B\n-C":                                   "A=B-C",
	"A=B\n+C=D":                                 "A=B+C=D",
	"A=(B\n-C)=D":                               "A=(B-C)=D",
	"A\n-B=C":                                   "A-B=C",
	"E\u0301=A":                                 "É=A",
}

func TestParseTakesEverySpelling(t *testing.T) {
	for text, want := range spellings {
		if p, err := alphametic.Parse(text, alphametic.Options{}); err != nil || p.String() != want {
			t.Errorf("%q: got %v, %v; want %s", text, p, err, want)
		}
	}
}

func TestLettersFoldOneToOne(t *testing.T) {
	for text, want := range map[string]string{
		"Send+mORE=MONEY": "SendmORY", "ß=ss": "ßs", "iI=ıİ": "iıİ", "σς=Σ": "σ", "बीस=स": "बीस", "A1=2B": "AB",
	} {
		if got := string(parse(t, text).Letters()); got != want {
			t.Errorf("%s has the letters %s, want %s", text, got, want)
		}
	}
}

func TestWarningsSayHowTheTextWasRead(t *testing.T) {
	for text, want := range map[string]string{
		"TITLE\nA\nB\nC": "read as TITLE+A+B=C", "УДАР+УДAР=ДРАКА": "look-alike", "УДАР+УДАР=ДРАКА": "", money: "",
	} {
		testkit.WantRemark(t, text, strings.Join(parse(t, text).Warnings(), ""), want)
	}
}

var badPuzzles = map[string]string{
	"":                       "empty",
	";":                      "empty",
	"MONEY":                  "alone is no puzzle",
	"SEND+MORE":              `column 10: expected "="`,
	"SEND+=MONEY":            "column 6: expected a word",
	"A=(B":                   `column 5: expected an operator or ")"`,
	"A=B)":                   "column 4: expected an operator",
	"A=B$":                   "column 4: unexpected character '$'",
	"SE\u200bND=B":           "column 3: invisible character U+200B",
	"A^B=C":                  "column 3: an exponent must be a constant",
	"A^-1=C":                 "an exponent must be a constant",
	"A^2^3=C":                "needs parentheses",
	"A^1001=B":               "power is too large",
	"((AB^99)^99)^99=C":      "power is too large",
	"My sum\n" + money:       "line 1, column 4",
	"Title\n" + money:        `after "Title" on line 1`,
	"Title\n===\n" + money:   "line 2",
	"Title\nA\n+B\n--\nC":    `after "Title" on line 1`,
	"My sum\nA\nB\nC":        "line 1, column 4: words alone",
	"\xd3\xc4=\xc0":          "not valid text",
	`w = ["A", ""], r = "B"`: "column 12",
}

func TestParseNamesTheFault(t *testing.T) {
	for text, want := range badPuzzles {
		_, err := alphametic.Parse(text, alphametic.Options{})
		testkit.WantError(t, err, want)
	}
	_, err := alphametic.Parse("A18=B", alphametic.Options{Base: 8})
	testkit.WantError(t, err, "column 3: the digit 8 does not exist in base 8")
	_, err = alphametic.Parse(money, alphametic.Options{Base: 37})
	testkit.WantError(t, err, "2 to 36")
}

func TestLimitsAreExact(t *testing.T) {
	for want, build := range map[string]func(extra int) string{
		"limit of 1000":        func(extra int) string { return strings.Repeat("A", 1000+extra) + "=B" },
		"limit of 10000 words": func(extra int) string { return strings.Repeat("A+", 9998+extra) + "A=B" },
		"limit of 100 levels": func(extra int) string {
			return strings.Repeat("(", 100+extra) + "A" + strings.Repeat(")", 100+extra) + "=B"
		},
	} {
		parse(t, build(0))
		_, err := alphametic.Parse(build(1), alphametic.Options{})
		testkit.WantError(t, err, want)
	}
}

func FuzzParse(f *testing.F) {
	for _, texts := range []map[string]string{spellings, badPuzzles} {
		for text := range texts {
			f.Add(text, "Yes\n9567+1085=10652")
		}
	}
	f.Fuzz(func(t *testing.T, text, answer string) {
		p, err := alphametic.Parse(text, alphametic.Options{})
		if err != nil {
			return
		}
		if again := parse(t, p.String()); again.String() != p.String() || len(p.Conditions()) == 0 {
			t.Errorf("%q reads back as %q", p, again)
		}
		if _, solutions, _ := p.ReadAnswer(answer); p.Obstacle() != "" && len(solutions) > 0 {
			t.Errorf("%v has a solution, despite: %s", p, p.Obstacle())
		}
	})
}
