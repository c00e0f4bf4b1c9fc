package alphametic_test

import (
	"errors"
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
	"SEND + MORE == MONEY # comment":                    money,
	"SEND +\nMORE\n= MONEY":                             money,
	"SEND\r+ MORE =\rMONEY":                             money,
	"Input: arr[][] = {“SEND”, “MORE”}, S = “MONEY”":    money,
	"INPUT:\nwords = ['SEND','MORE'], result = 'MONEY'": money,
	"Input: SEND+MORE=MONEY":                            money,
	"INPUT:A=B":                                         "INPUT/A=B",
	`["SEND","MORE","MONEY"]`:                           money,
	`words[] = {"SEND", "MORE", "MONEY"};`:              money,
	"IT+TI=SO☐":                                         "IT+TI=SO□",
	"A?+B=C?":                                           "A?+B=C?",
	"12 x 3 = 3?":                                       "12*3=3□",
	"A+B=?; A=1":                                        "A+B=□;A=1",
	"A+A=B□□":                                           "A+A=B?□",
	"2+2=4?, A=1":                                       "2+2=4□;A=1",
	"1?+2=13, 3+4=□":                                    "1?+2=13;3+4=□",
	"P Q + Q P = 121":                                   "PQ+QP=121",
	"A X B = 12":                                        "A*B=12",
	"A 1\n+B 2\n---\nC 3":                               "A1+B2=C3",
	"A B + C D = 1 2 3 4":                               "AB+CD=1234",
	"- SEND MORE MONEY":                                 money,
	"-A+B=1":                                            "-A+B=1",
	"- A+B=1\n- B=C":                                    "-A+B=1;-B=C",
	"A=B,CDE=FGH":                                       "A=B;CDE=FGH",
	"TO,GO,OUT":                                         "TO+GO=OUT",
	"SEND MORE MONEY":                                   money,
	"SEND,MORE,MONEY":                                   money,
	"\ufeffSEND\r\nMORE\r\n\r\nMONEY":                   money,
	`"SEND+MORE=MONEY",,`:                               money,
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
	"A\nA\n+ B\n---\nCD":                        "A+A+B=CD",
	"TO\nGO +\n----\nOUT":                       "TO+GO=OUT",
	"TO\nGO\n----\n=OUT\n":                      "TO+GO=OUT",
	"TO\n+GO\nOUT":                              "TO+GO=OUT",
	"OUT\nGO -\nTO":                             "OUT-GO=TO",
	"A\nB\n+C\n=DE\nA<B":                        "A+B+C=DE;A<B",
	"  T O\n+ G O\n-----\nO U T":                "TO+GO=OUT",
	"T O\nG O\nO U T":                           "TO+GO=OUT",
	",TO,\n+,GO,\n----,,\n,OUT,":                "TO+GO=OUT",
	"あい＋１＝うえ":                                   "あい+1=うえ",
	"AB:C=D, D<'3'":                             "AB/C=D;D<3",
	"1. A+B=C\n2) A<B":                          "A+B=C;A<B",
	"A=(B+\n1)*C=D":                             "A=(B+1)*C=D",
	"TWOxTWO=THREE":                             "TWO*TWO=THREE",
	"ДАхО=ЕЕЕ":                                  "ДА*О=ЕЕЕ",
	"(A+B)xC=D; odd(D)":                         "(A+B)*C=D;odd(D)",
	"ab x c=de":                                 "ab*c=de",
	"axb=c":                                     "axb=c",
	"AxB=Cx":                                    "AxB=Cx",
	"A=Bx\nC=D":                                 "A=Bx;C=D",
	"A+x=B":                                     "A+x=B",
	"PQ\nxR\n---\nSSS":                          "PQ*R=SSS",
	"PQ\nR x\n---\nSSS":                         "PQ*R=SSS",
	"PQ+\nxR\n---\nSSS":                         "PQ+xR=SSS",
	"  P Q\n  x R\n-----\nS S S":                "PQ*R=SSS",
	"    p q\nx     r\n-----\n  s s s":          "pq*r=sss",
	"Is_Prime (A□), A%2=1":                      "prime(A?);A%2=1",
	"A=even\n(B)=C":                             "A=even;(B)=C",
	"A\n*B\n--\nC\n--\nD=E":                     "A*B=C;D=E",
	"A\n*B\n--\nC\n+D":                          "A*B=C+D",
	"  AB\nx CD\n----\n  EF\n GH\n----\n IJF":   "AB*CD=EF+GH=IJF",
	"  AB\nx CD\n----\n GH\n  EF\n----\n IJF":   "AB*CD=EF+GH=IJF",
	"  AB\nx CD\n----\n  EF\n+GH0\n----\n IJF\nA<B":                                 "AB*CD=EF+GH=IJF;A<B",
	"  AB\nxCOD\n----\n  EF\nGH\n----\nGHEF":                                        "AB*COD=EF+0+GH=GHEF",
	"  AB\nxC0D\n----\n  EF\nGH00\n----\nGHEF":                                      "AB*C0D=EF+0+GH=GHEF",
	"    QOR\n  -----\nB ) DEF\n   -G\n    ---\n     EF\n     HI\n     --\n      J": "DEF/B=QOR-G=EF-0-HI=J",
	"B ) DE ( QO\n    G\n    --\n     E":                                            "DE/B=QO-G-0=E",
	"★♥ + ♥ = ♥★":                                                                   "★♥+♥=♥★",
	"🍎 🍌\n➕ 🍌\n---\n🍌 🍎":                                                            "🍎🍌+🍌=🍌🍎",
	"🍎 ✖\ufe0f △ 🟰 ❓□":                                                              "🍎*△=?□",
	"🇫🇷x👍🏽=€":                                                                       "🇫🇷*👍🏽=€",
	"DE²+A¹⁰=ABC.":                                                                  "DE^2+A^10=ABC",
	"√ABC = D∙E":                                                                    "√ABC=D*E",
	"1+SQRT(A+B)=2x√√C":                                                             "1+sqrt(A+B)=2*√√C",
	"AB X A = CCC":                                                                  "AB*A=CCC",
	"A X E + A X E = C U T":                                                         "AXE+AXE=CUT",
	"  AB\nX  C\n----\n DEF":                                                        "AB*C=DEF",
	"  P Q\nX   R\n-----\nS S S":                                                    "PQ*R=SSS",
	"TO\n+GO\n￣￣\nOUT":                                                              "TO+GO=OUT",
	"    Q\n ┌──\nB│DE\n  FG\n  ══\n   H":                                           "DE/B=Q-FG=H",
	"CDE : AB = BC\nFG\n--\nHCE\nHCI\n---\n  H\nA<B":                                "CDE/AB=BC-FG=HCE-HCI=H;A<B",
	"A/B=C\nD=\nE":                                                                  "A/B=C;D=E",
	"AB/C=DE\n-F":                                                                   "AB/C=DE-F",
	"ab + c = ad\n + + +\nc + a = e\n= = =\nad + e = bf":                            "ab+c=ad;c+a=e;ad+e=bf;ab+c=ad;c+a=e;ad+e=bf",
	"AB:C=D\n- x +\nE+F=G\n------\nH-IJ=K\nA<B":                                     "AB/C=D;E+F=G;H-IJ=K;AB-E=H;C*F=IJ;D+G=K;A<B",
	"A+B=C\n- - -\nDxE=F\n- - -\nG X H=I":                                           "A+B=C;D*E=F;G*H=I;A-D=G;B-E=H;C-F=I",
	"prime(ABCDEFGH+2); prime(????????-2)":                                          "prime(ABCDEFGH+2);prime(????????-2)",
	"prime(A-BCDEFGHIJ)":                                                            "prime(A-BCDEFGHIJ)",
	"  5 A\n+ 8 7\n-----\n CB 2":                                                    "5A+87=CB2",
	"SE ND\n+MORE\nMONEY":                                                           money,
	"☐+⬜\ufe0f=8":                                                                   "?+?=8",
	"⬜🟥+🟥=🟥⬜":                                                                       "⬜🟥+🟥=🟥⬜",
	"2. SEND+MORE=MONEY":                                                            money,
	"1. MONEY=SEND+MORE":                                                            "MONEY=SEND+MORE",
	"3. A=B+C\n4. A<7":                                                              "A=B+C;A<7",
	"4) (AB)=BA":                                                                    "(AB)=BA",
	"AB\n+XC\n---\nDEF":                                                             "AB+XC=DEF",
	"  12\n× 23\n----\n 240\n  36\n----\n ABC":                                      "12*23=36+24=ABC",
	"E\u0301=A":                                                                     "É=A",
}

func TestParseTakesEverySpelling(t *testing.T) {
	for text, want := range spellings {
		if p, err := alphametic.Parse(text, alphametic.Options{}); err != nil || p.String() != want {
			t.Errorf("%q: got %v, %v; want %s", text, p, err, want)
		} else if _, err := alphametic.Parse(want, p.Options()); errors.Is(err, alphametic.ErrQuestion) {
			t.Errorf("%s is not read back: %v", want, err)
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
		"MER+MER=RÊVE": "E and Ê were read as two different letters", "AxB=C": "read as A*B=C",
		"A\n+B\nC": "read as A+B=C", "1. A=B": "read as A=B", "A × B == C": "",
	} {
		testkit.WantRemark(t, text, strings.Join(parse(t, text).Warnings(), ""), want)
	}
}

var badPuzzles = map[string]string{
	"":                          "empty",
	";":                         "empty",
	"MONEY":                     "alone is not a puzzle",
	"SEND+MORE":                 `column 10: expected "="`,
	"SEND+=MONEY":               "column 6: expected a word",
	"A=(B":                      `column 5: expected an operator or ")"`,
	"A=B)":                      "column 4: expected an operator",
	`["SEND","MORE"]`:           "write a word list as",
	`words: ["TO","GO"], "OUT"`: `column 6: unexpected ":"`,
	"A＋×B=C":                    `column 3: expected a word, not "×"`,
	"A=B＠":                      "character '＠'",
	"AB ☐=C":                    `not "☐"`,
	"²A=B":                      `not "²"`,
	"IT+TI=SO?": "column 9: the closing ? may be a question mark or a missing digit; " +
		"for a question, delete the mark; for a digit, write □",
	"IT\nTI\n--\nSO？.\n===":                "line 4, column 3: the closing ？",
	"AB X A = C?":                          "question mark",
	"A□+B=C❓":                              "question mark",
	"1?+2=13, 3+4=?":                       "delete that condition",
	"T O   2 1\n+G O  +8 1\n=O U T =1 0 2": "line 1, column 7: this looks like a puzzle and its solution side by side",
	"21  TO\n81  GO\n--  --\n102 OUT":      "side by side",
	"PQ  74\n× 6 × 6\n---\nQQQ 444":        "side by side",
	"TO+GO=OUT 21+81=102":                  "side by side",
	"- A + B = 1":                          "the dash in front taken as minus as -A+B=1",
	" 1A\n×1B\n 3C\n1A\n15C":               "line 3, column 2: a long multiplication needs a line of dashes",
	"1A\nx 1B\n3C\n+1A\n---\n15C":          "a long multiplication needs a line of dashes",
	"KLM+KLM = 1,NN4":                      "column 12: a thousands comma",
	"A,BCD,EFG+H=I":                        "column 2: a thousands comma",
	"A,BCD\n+EFG\n-----\nH,IJK":            "a thousands comma",
	"KLM\nKLM\n1,NN4":                      "a thousands comma",
	"KLM KLM 1,NN4":                        "a thousands comma",
	"S I X\nS I X\n---\nA":                 "may be a title",
	"A=B$":                                 "column 4: unexpected character '$'",
	"SE\u200bND=B":                         "column 3: invisible character U+200B",
	"A±B=C":                                "column 2: unexpected character",
	"👩\u200d🚀+=A":                          "column 3",
	"A^B=C":                                "column 3: an exponent must be a constant",
	"A^-1=C":                               "an exponent must be a constant",
	"A^2^3=C":                              "needs parentheses",
	"A^1001=B":                             "power is too large",
	"((AB^99)^99)^99=C":                    "power is too large",
	"My sum\n" + money:                     "start a title with #",
	"Title\n" + money:                      `after "Title" on line 1`,
	"Title\n===\n" + money:                 "underlined title",
	"Sum\n===\nA\n+B\n--\nC":               "underlined title",
	"Title\nA\n+B\n--\nC":                  "may be a title",
	"2\nTO\nGO\nOUT":                       "count of cases",
	"A\nB\n-C\n--\nD":                      "only + can be left out",
	"** × 8 = **":                          "write ?",
	"1*\n2*\n--\n45":                       "write ?",
	"1.5+A=B":                              "column 2",
	"A=1,000+B=C":                          "without commas",
	"  p q\nx r t\n-----\ns s s":           "may be a letter or mean times",
	"A.B + B.A = C.C":                      "column 2: a decimal point",
	"A,B + B,A = C,C":                      "column 2: a decimal point",
	"A.B\n+B.A\n---\nC.C":                  "a decimal point",
	"A.B\nB.A\nC.C":                        "a decimal point",
	"CDE | AB\nFG  |----\nHCE | BC":        "long division",
	"CDE │ AB\nFG  ├───\n─── │ BC\nHCE │":              "long division",
	"CDE : AB = BC Rest H\nFG\n--\nH":                  "long division",
	"CDE : AB = BC\nHCE\nH":                            "long division",
	"A+B=C\n+ + +\nD+E=F\n+ + +\nG+H=I":                "= or a line of dashes above its last row",
	"A+B=C\n+ + +\nD=F\n= = =\nG+H=I":                  "line 3",
	"A+?=C\n+ + +\nD+E=F\n= = =\nG+H=I":                "write a letter for it",
	"A+B*C=D\n+ + + +\nD+E+A=F\n= = = =\nG+H+A=I":      "or with multiplication first",
	"A\nB=\n====\nC":                                   `the line "===="`,
	"A x\n+ B C\n---\nD E":                             "the other letters are capitals",
	"prime(ABCDEFGHI)":                                 "limit for prime",
	"prime(A)=1":                                       `expected ";"`,
	"AB\nxCDE\n--\nFG\nHI\n--\nJKLM":                   "indentation",
	"   QR\nB)DE\n  F\n  --\n  G\n  H\n  --\n  I\n  J": "3 products, which does not fit the 2 digits",
	"1 A\nX A\n---\n7 A": "ambiguous: it reads as 1A+XA=7A, " +
		"but with the X before the last row taken as times as 1A*A=7A",
	"pq\nxr\nsss":                               "ambiguous",
	"4. (abcd) = dcba":                          "as 4*(abcd)=dcba",
	"AB\nx CD\n----\nEF\nGHI\n----\nIJKF":       "highest partial product first",
	"  AB\nx CD\n----\n  EF\n GHO\n----\n IJF":  "it reads as AB*CD=EF+GH=IJF;O=0",
	"A! = BCD":                                  "factorials",
	"[T,O] + [G,O] = [O,U,T]":                   "column 1: a list in brackets",
	"TO+GO=OUT,easy":                            "column 10: a row of cells",
	"7,TO+GO=OUT":                               "a row of cells",
	"T,O,+,G,O,=,O,U,T":                         "a row of cells",
	",T,O\n+,G,O\n---\nO,U,T":                   "a row of cells",
	"A+A=2,5":                                   "decimal",
	"| | T | O |\n|---|---|---|\n| + | G | O |": "Markdown",
	`\text{AB} \times C = DE`:                   "LaTeX",
	"$AB + C = DE$":                             "LaTeX",
	"A+B=C || A=B":                              `"||" is not supported`,
	"If EAT + THAT = APPLE, find A + P + L":     `"If" looks like prose`,
	"TO+GO=OUT. Find T.":                        `"Find" looks like prose`,
	"Solve this\n+TO\n+GO\n---\nOUT":            "prose",
	"My sum\nA\nB\nC":                           "line 1, column 4: a list of words",
	"\xd3\xc4=\xc0":                             "not valid text",
	`w = ["A", ""], r = "B"`:                    "column 12",
}

func TestParseNamesTheError(t *testing.T) {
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
		"limit of 1000":         func(extra int) string { return strings.Repeat("A", 1000+extra) + "=B" },
		"limit of 10000 words":  func(extra int) string { return strings.Repeat("A+", 9998+extra) + "A=B" },
		"signs are nested":      func(extra int) string { return "B=" + strings.Repeat("-", 100+extra) + "A" },
		"limit of 100000 signs": func(extra int) string { return "A=B" + strings.Repeat(";", 99_997+extra) },
		"limit of 100 levels": func(extra int) string {
			return strings.Repeat("(", 100+extra) + "A" + strings.Repeat(")", 100+extra) + "=B"
		},
	} {
		parse(t, build(0))
		_, err := alphametic.Parse(build(1), alphametic.Options{})
		testkit.WantError(t, err, want)
	}
}

func TestAnAnswerMayHaveOneNumberALine(t *testing.T) {
	for puzzle, answer := range map[string]string{"TO+GO=OUT;T=2": "Yes\n 21\n+81\n---\n102", "A^2=BC": "4\n16", "AxB=C": "2x3=6"} {
		if _, got, err := parse(t, puzzle).ScanAnswer(t.Context(), strings.NewReader(answer)); err != nil || len(got) != 1 {
			t.Errorf("%s: got %v, %v", puzzle, got, err)
		}
	}
	_, _, err := parse(t, "TO+GO=OUT").ScanAnswer(t.Context(), strings.NewReader("21\n81"))
	testkit.WantError(t, err, "after 2 numbers")
}

func TestAnAnswerMayPairLettersWithDigits(t *testing.T) {
	for _, c := range [][2]string{
		{"TO+GO=OUT", "T=2 O=1 G=8 U=0"}, {"TO+GO=OUT", "Yes\nu = 0,\ng = 8\no: 1; t: 2"}, {"?+A=1?", "?=9 ?=2 A=3"},
		{"?+A=1?", "?2=2 ?1=9 A=3"}, {"TO+GO=OUT", "G 8\nO 1\nT 2\nU 0"}, {"TO+GO=OUT", "G,8\nO\t1\nT 2 U=0"},
		{"√AB=C", "√49=7"}, {"sqrt(AB)=C", "sqrt(49)=7"},
	} {
		if _, got, err := parse(t, c[0]).ScanAnswer(t.Context(), strings.NewReader(c[1])); err != nil || len(got) != 1 {
			t.Errorf("%q: got %v, %v", c, got, err)
		}
	}
	for answer, want := range map[string]string{
		"T=2 O=1 G=8": "without a digit for U", "T=2 T=3": "already given a digit", "T=2 Z=1": "not a letter", "T=12": "not a digit",
		"twenty-one": "cannot be read", "G eight": "cannot be read", "21 @ 81": "cannot be read",
		"21+81=1020":      "with digits for its letters",
		"T=3 O=1 G=8 U=0": "arithmetic",
	} {
		_, _, err := parse(t, "TO+GO=OUT").ScanAnswer(t.Context(), strings.NewReader(answer))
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
		options := p.Options()
		options.LetterX = true
		again := testkit.Must(alphametic.Parse(p.String(), options))(t)
		if again.String() != p.String() || !reflect.DeepEqual(again.Conditions(), p.Conditions()) || len(p.Conditions()) == 0 {
			t.Errorf("%q reads back as %q", p, again)
		}
		if _, solutions, _ := p.ScanAnswer(t.Context(), strings.NewReader(answer)); p.Obstacle() != "" && len(solutions) > 0 {
			t.Errorf("%v has a solution, despite: %s", p, p.Obstacle())
		}
	})
}
