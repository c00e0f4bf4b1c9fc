package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
)

const helpWidth = 100

// A helpPage is the data of helpTemplate. The template wraps only the rows, so the other texts are
// written to fit helpWidth.
type helpPage struct {
	Summary, Usage, Description, Examples, SeeAlso string
	Sections                                       []helpSection
}

type helpSection struct {
	Title string
	Rows  []helpRow
}

type helpRow struct{ Name, Text string }

const helpTemplate = `{{.Summary}}
{{with .Usage}}
USAGE
{{indent 2 .}}
{{end}}{{with .Description}}
{{trim .}}
{{end}}{{with .Examples}}
EXAMPLES
{{.}}
{{end}}{{range .Sections}}{{if .Rows}}
{{upper .Title}}
{{range .Rows}}  {{printf "%-22s" .Name}}  {{wrap .Text 26}}
{{end}}{{end}}{{end}}{{with .SeeAlso}}
{{.}}
{{end}}`

func (p helpPage) print() {
	cli.HelpPrinterCustom(os.Stdout, helpTemplate, p, map[string]any{"upper": strings.ToUpper, "wrapAt": func() int { return helpWidth }})
}

func helpCommand() *cli.Command {
	return &cli.Command{
		Name: "help", Category: otherCommands, Usage: "show the help for a command, a puzzle or a topic",
		ArgsUsage: "[COMMAND [KIND] | KIND | TOPIC]", Action: showHelp,
	}
}

// showHelp prints the page that the arguments name, or the overview if there are none.
func showHelp(c *cli.Context) error {
	page, err := findPage(c.App, c.Args().Slice())
	if err == nil {
		page.print()
	}
	return err
}

func findPage(app *cli.App, args []string) (helpPage, error) {
	if len(args) == 0 || args[0] == "help" {
		return overview(app), nil
	}
	if k, err := catalog.Find(args[0]); err == nil {
		return kindPage(k), nil
	}
	for _, t := range topics() {
		if t.name == args[0] {
			return t.page, nil
		}
	}
	for _, c := range commands {
		if c.name == args[0] && !app.Command(c.name).Hidden {
			return commandPage(c.name, c.build(), args[1:]), nil
		}
	}
	return helpPage{}, fmt.Errorf("there is no help on %s%s; satpuzzle --help lists the commands and topics",
		text.Quote(args[0]), text.DidYouMean(args[0], helpNames()))
}

// helpNames returns all that may follow "satpuzzle help".
func helpNames() []string {
	names := catalog.Names()
	for _, t := range topics() {
		names = append(names, t.name)
	}
	for _, c := range commands {
		if !c.build().Hidden {
			names = append(names, c.name)
		}
	}
	return names
}

func overview(app *cli.App) helpPage {
	puzzles, more := helpSection{Title: "Kinds of puzzle"}, helpSection{Title: "Help topics"}
	for _, k := range catalog.Kinds {
		puzzles.Rows = append(puzzles.Rows, helpRow{k.Name, k.Guide.Summary})
	}
	for _, t := range topics() {
		more.Rows = append(more.Rows, helpRow{t.name, t.usage})
	}
	page := helpPage{
		Summary: sentence(app.Usage), Usage: app.UsageText, Sections: []helpSection{puzzles},
		SeeAlso: "Run 'satpuzzle help KIND' for a puzzle's rules, 'satpuzzle COMMAND --help' for a command's flags,\n" +
			"and 'satpuzzle help TOPIC' for a topic.",
	}
	page.describe(app.Description, nil)
	for _, category := range app.VisibleCategories() {
		section := helpSection{Title: category.Name()}
		for _, command := range category.VisibleCommands() {
			section.Rows = append(section.Rows, helpRow{command.Name, command.Usage})
		}
		page.Sections = append(page.Sections, section)
	}
	page.Sections = append(page.Sections, more, flagSection("Flags", app.Flags))
	return page
}

func kindPage(k *kind.Kind) helpPage {
	return helpPage{
		Summary: k.Name + ": " + k.Guide.Summary, Description: k.Guide.Help,
		Sections: []helpSection{flagSection(categoryOf(k), flagsOf(k.Options))},
		SeeAlso:  fmt.Sprintf("Run 'satpuzzle solve %s --help' for all the flags of solve.", k.Name),
	}
}

// commandPage describes a command. If one of its arguments is a kind, the page leaves out the flags
// and examples of the other kinds.
func commandPage(name string, command *cli.Command, args []string) helpPage {
	shown, others := "KIND", []*kind.Kind(nil)
	for _, arg := range args {
		if k, err := catalog.Find(arg); err == nil && others == nil {
			shown, others = k.Name, slices.DeleteFunc(slices.Clone(catalog.Kinds), func(other *kind.Kind) bool { return other == k })
		}
	}
	page := helpPage{Summary: sentence(command.Usage)}
	for form := range strings.Lines(strings.ReplaceAll(command.ArgsUsage, "KIND", shown)) {
		page.Usage += "satpuzzle " + name + " " + form
	}
	page.describe(command.Description, others)
	for _, category := range command.VisibleFlagCategories() {
		if !slices.ContainsFunc(others, func(k *kind.Kind) bool { return categoryOf(k) == category.Name() }) {
			page.Sections = append(page.Sections, flagSection(cmp.Or(category.Name(), "Flags"), category.Flags()))
		}
	}
	if len(page.Sections) == 0 { // The library lists no categories for a command that has only common flags.
		page.Sections = []helpSection{flagSection("Flags", command.Flags)}
	}
	if strings.Contains(command.ArgsUsage, "KIND") {
		page.SeeAlso = fmt.Sprintf("Run 'satpuzzle help %s' for the puzzle's rules and input format.", shown)
		if others == nil {
			page.SeeAlso = fmt.Sprintf("KIND is %s.\n%s", text.List(catalog.Names(), "or"), page.SeeAlso)
		}
	}
	return page
}

// describe splits a description at its "Examples:" line. Empty lines separate the examples, and
// those that name one of the hidden kinds are left out.
func (p *helpPage) describe(description string, hidden []*kind.Kind) {
	var examples string
	p.Description, examples, _ = strings.Cut(description, "Examples:\n")
	for example := range strings.SplitSeq(examples, "\n\n") {
		if !slices.ContainsFunc(hidden, func(k *kind.Kind) bool { return strings.Contains(example, " "+k.Name) }) {
			p.Examples += "\n\n  " + strings.ReplaceAll(example, "\n", "\n  ")
		}
	}
	p.Examples = strings.TrimRight(strings.TrimLeft(p.Examples, "\n"), " ")
}

func flagSection[F cli.Flag](title string, flags []F) helpSection {
	section := helpSection{Title: title}
	for _, flag := range flags {
		name, usage, _ := strings.Cut(flag.String(), "\t")
		name, _, _ = strings.Cut(name, " [") // The library spells a repeatable flag twice.
		section.Rows = append(section.Rows, helpRow{name, usage})
	}
	return section
}

func sentence(usage string) string { return strings.ToUpper(usage[:1]) + usage[1:] + "." }
