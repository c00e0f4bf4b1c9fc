package alphametic_test

import (
	"reflect"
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
	"SEND + MORE == MONEY # comment":                money,
	"SEND +\nMORE\n= MONEY":                         money,
	"SEND\r+ MORE =\rMONEY":                         money,
	"SEND MORE MONEY":                               money,
	"SEND,MORE,MONEY":                               money,
	"\ufeffSEND\r\nMORE\r\n\r\nMONEY":               money,
	`"SEND+MORE=MONEY",,`:                           money,
	"arr[][] = {“SEND”, “MORE”}, S = “MONEY”":       money,
	"words = ['SEND','MORE']\nresult = 'MONEY'":     money,
	"  SEND\n+ MORE\n------\n MONEY\n======":        money,
	"A×B·C ÷ D − E ≠ F ** 2":                        "A*B*C/D-E!=F^2",
	";A=B && C≤D;;":                                 "A=B;C<=D",
	"A=B\nC=D":                                      "A=B;C=D",
	"A=B\n-C=D":                                     "A=B;-C=D",
	"A=B\n-C":                                       "A=B-C",
	"A=B\n+C=D":                                     "A=B+C=D",
	"A=(B\n-C)=D":                                   "A=(B-C)=D",
	"A\n-B=C":                                       "A-B=C",
	"A\nA\n+ B\n---\nCD":                            "A+A+B=CD",
	"TO\nGO +\n----\nOUT":                           "TO+GO=OUT",
	"TO\nGO\n----\n=OUT\n":                          "TO+GO=OUT",
	"TO\n+GO\nOUT":                                  "TO+GO=OUT",
	"OUT\nGO -\nTO":                                 "OUT-GO=TO",
	"A\nB\n+C\n=DE\nA<B":                            "A+B+C=DE;A<B",
	"  T O\n+ G O\n-----\nO U T":                    "TO+GO=OUT",
	"T O\nG O\nO U T":                               "TO+GO=OUT",
	",TO,\n+,GO,\n----,,\n,OUT,":                    "TO+GO=OUT",
	"あい＋１＝うえ":                                       "あい+1=うえ",
	"AB:C=D, D<'3'":                                 "AB/C=D;D<3",
	"1. A+B=C\n2) A<B":                              "A+B=C;A<B",
	"A=(B+\n1)*C=D":                                 "A=(B+1)*C=D",
	"TWOxTWO=THREE":                                 "TWO*TWO=THREE",
	"ДАхО=ЕЕЕ":                                      "ДА*О=ЕЕЕ",
	"(A+B)xC=D; odd(D)":                             "(A+B)*C=D;odd(D)",
	"ab x c=de":                                     "ab*c=de",
	"axb=c":                                         "axb=c",
	"AxB=Cx":                                        "AxB=Cx",
	"A=Bx\nC=D":                                     "A=Bx;C=D",
	"A+x=B":                                         "A+x=B",
	"PQ\nxR\n---\nSSS":                              "PQ*R=SSS",
	"PQ\nR x\n---\nSSS":                             "PQ*R=SSS",
	"PQ+\nxR\n---\nSSS":                             "PQ+xR=SSS",
	"  P Q\n  x R\n-----\nS S S":                    "PQ*R=SSS",
	"  p q\n  x r\n-----\ns s s":                    "pq+xr=sss",
	"    p q\nx     r\n-----\n  s s s":              "pq*r=sss",
	"Is_Prime (A□), A%2=1":                          "prime(A?);A%2=1",
	"A=even\n(B)=C":                                 "A=even;(B)=C",
	"A\n*B\n--\nC\n--\nD=E":                         "A*B=C;D=E",
	"A\n*B\n--\nC\n+D":                              "A*B=C+D",
	"  AB\nx CD\n----\n  EF\n GH\n----\n IJF":       "AB*CD=EF+GH=IJF",
	"  AB\nx CD\n----\n GH\n  EF\n----\n IJF":       "AB*CD=EF+GH=IJF",
	"AB\nx CD\n----\nEF\nGHI\n----\nIJKF":           "AB*CD=EF+GHI=IJKF",
	"  AB\nx CD\n----\n  EF\n+GH0\n----\n IJF\nA<B": "AB*CD=EF+GH=IJF;A<B",
	"  AB\nx CD\n----\n  EF\n GHO\n----\n IJF":      "AB*CD=EF+GH=IJF;O=0",
	"  AB\nxCOD\n----\n  EF\nGH\n----\nGHEF":        "AB*COD=EF+0+GH=GHEF",
	"  AB\nxC0D\n----\n  EF\nGH00\n----\nGHEF":      "AB*C0D=EF+0+GH=GHEF",
	"    QOR\n  -----\nB ) DEF\n   -G\n    ---\n     EF\n     HI\n     --\n      J": "DEF/B=QOR-G=EF-0-HI=J",
	"B ) DE ( QO\n    G\n    --\n     E":                                            "DE/B=QO-G-0=E",
	"★♥ + ♥ = ♥★":                                                                   "★♥+♥=♥★",
	"🍎 🍌\n➕ 🍌\n---\n🍌 🍎":                                                            "🍎🍌+🍌=🍌🍎",
	"🍎 ✖\ufe0f △ 🟰 □❓":                                                              "🍎*△=??",
	"🇫🇷x👍🏽=€":                                                                       "🇫🇷*👍🏽=€",
	"E\u0301=A":                                                                     "É=A",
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

func TestASymbolIsOneGrapheme(t *testing.T) {
	p := parse(t, "\u2764\ufe0f👍🏽+👍=\u2764👩\u200d🚀")
	var names []string
	for l := range p.Letters() {
		names = append(names, p.Name(alphametic.Letter(l)))
	}
	if got := strings.Join(names, " "); got != "\u2764\ufe0f 👍🏽 👍 👩\u200d🚀" || p.Format(alphametic.Solution{1, 2, 3, 5}) != "12+3=15" {
		t.Errorf("got the letters %s", got)
	}
}

func TestWarningsSayHowTheTextWasRead(t *testing.T) {
	for text, want := range map[string]string{
		"TITLE\nA\nB\nC": "read as TITLE+A+B=C", "УДАР+УДAР=ДРАКА": "look-alike", "УДАР+УДАР=ДРАКА": "", money: "",
		"AxB=C": "read as A*B=C", "A\n+B\nC": "read as A+B=C", "1. A=B": "read as A=B", "A × B == C": "",
	} {
		testkit.WantRemark(t, text, strings.Join(parse(t, text).Warnings(), ""), want)
	}
}

var badPuzzles = map[string]string{
	"":                               "empty",
	";":                              "empty",
	"MONEY":                          "alone is no puzzle",
	"SEND+MORE":                      `column 10: expected "="`,
	"SEND+=MONEY":                    "column 6: expected a word",
	"A=(B":                           `column 5: expected an operator or ")"`,
	"A=B)":                           "column 4: expected an operator",
	"A=B$":                           "column 4: unexpected character '$'",
	"SE\u200bND=B":                   "column 3: invisible character U+200B",
	"A±B=C":                          "column 2: unexpected character",
	"👩\u200d🚀+=A":                    "column 3",
	"A^B=C":                          "column 3: an exponent must be a constant",
	"A^-1=C":                         "an exponent must be a constant",
	"A^2^3=C":                        "needs parentheses",
	"A^1001=B":                       "power is too large",
	"((AB^99)^99)^99=C":              "power is too large",
	"My sum\n" + money:               "line 1, column 4",
	"Title\n" + money:                `after "Title" on line 1`,
	"Title\n===\n" + money:           "underlined title",
	"Sum\n===\nA\n+B\n--\nC":         "underlined title",
	"Title\nA\n+B\n--\nC":            "may be a title",
	"2\nTO\nGO\nOUT":                 "count of cases",
	"A\nB\n-C\n--\nD":                "only + can be left out",
	"** × 8 = **":                    "write ?",
	"1*\n2*\n--\n45":                 "write ?",
	"1.5+A=B":                        "column 2",
	"A=1,000+B=C":                    "without commas",
	"  p q\nx r t\n-----\ns s s":     "may be a letter or mean times",
	"  P Q\nX   R\n-----\nS S S":     "may be a letter or mean times",
	"A x\n+ B C\n---\nD E":           "among capitals",
	"prime(ABCDEFGHI)":               "limit for prime",
	"prime(A)=1":                     `expected ";"`,
	"AB\nxCDE\n--\nFG\nHI\n--\nJKLM": "indentation",
	"   QR\nB)DE\n  F\n  --\n  G\n  H\n  --\n  I\n  J": "3 products for the 2 digits",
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

func TestAndAddsToACopy(t *testing.T) {
	p := parse(t, "A?+x=B")
	more := testkit.Must(p.And("Ax>?; BA>1"))(t)
	if got := more.Format(alphametic.Solution{1, 2, 3, 4, 5}); got != "12+3=4;13>5;41>1" || p.String() != "A?+x=B" || p.Nonzero(3) || !more.Nonzero(3) {
		t.Errorf("got %s from %v", got, p)
	}
}

func TestAnAnswerMayHaveOneNumberALine(t *testing.T) {
	for puzzle, answer := range map[string]string{"TO+GO=OUT;T=2": "Yes\n 21\n+81\n---\n102", "A^2=BC": "4\n16", "AxB=C": "2x3=6"} {
		if _, got, err := parse(t, puzzle).ReadAnswer(answer); err != nil || len(got) != 1 {
			t.Errorf("%s: got %v, %v", puzzle, got, err)
		}
	}
	_, _, err := parse(t, "TO+GO=OUT").ReadAnswer("21\n81")
	testkit.WantError(t, err, "ends after 2 numbers")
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
		options := p.Options()
		options.LetterX = true
		again := testkit.Must(alphametic.Parse(p.String(), options))(t)
		if again.String() != p.String() || !reflect.DeepEqual(again.Conditions(), p.Conditions()) || len(p.Conditions()) == 0 {
			t.Errorf("%q reads back as %q", p, again)
		}
		if _, solutions, _ := p.ReadAnswer(answer); p.Obstacle() != "" && len(solutions) > 0 {
			t.Errorf("%v has a solution, despite: %s", p, p.Obstacle())
		}
	})
}
