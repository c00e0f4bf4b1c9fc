package service

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/midend"
)

// A Catalog is all that the page knows of the kinds. Its forms are made from this.
type Catalog struct {
	Kinds           []kindGuide        `json:"kinds"`
	Switches        []recipe.Modifier  `json:"switches"`
	Ways            []recipe.AtMostOne `json:"ways"`
	MaxBytes        int                `json:"maxBytes"`
	MaxAuditedBytes int                `json:"maxAuditedBytes"`
}

type kindGuide struct {
	Name      string `json:"name"`
	Alias     string `json:"alias"`
	Title     string `json:"title"`
	Goal      string `json:"goal"`
	HowToType string `json:"howToType"`
	HasTiles  bool   `json:"hasTiles"`
	// HowToEnter is the help text of the tray.
	HowToEnter string `json:"howToEnter"`
	// NotInTray names the options that describe the layout of a text, which the tray ignores.
	NotInTray []string       `json:"notInTray"`
	Examples  []kind.Example `json:"examples"`
	Options   []field        `json:"options"`
	// Makers are the generator's options.
	Makers []field `json:"makers"`
	ToMake string  `json:"toMake"`
	// ToPlay holds the generator's options for a new game. It is empty if the kind cannot be played.
	ToPlay     string `json:"toPlay"`
	Assignment string `json:"assignment"`
	// ToAudit is the index of the example that Audit offers.
	ToAudit   int               `json:"toAudit"`
	Encodings []encode.Encoding `json:"encodings"`
	ListsAll  bool              `json:"listsAll"`
	OneLine   bool              `json:"oneLine"`
	Orders    *kind.Orders      `json:"orders,omitempty"`
}

type field struct {
	Name     string   `json:"name"`
	Label    string   `json:"label"`
	Arity    string   `json:"arity"`
	Choices  []string `json:"choices"`
	Sample   string   `json:"sample"`
	IsCommon bool     `json:"isCommon"`
}

// NewCatalog describes every kind of puzzle. Those that are written on paper come first, since they suit
// a first visit.
func NewCatalog() (Catalog, error) {
	c := Catalog{Switches: recipe.Switches, Ways: recipe.Ways, MaxBytes: scan.MaxBytes, MaxAuditedBytes: maxAuditedBytes}
	for _, k := range catalog.Kinds {
		g := k.Guide
		if len(g.Examples) == 0 {
			return c, fmt.Errorf("%s has no example", k.Name)
		}
		first, _, err := midend.NewReader(k, settingsOf(k.Options, g.Examples[0].Options)).Open(context.Background(), g.Examples[0].Text)
		if err != nil {
			return c, fmt.Errorf("the first example of %s: %w", k.Name, err)
		}
		entry := kindGuide{
			Name: k.Name, Alias: k.Alias, Title: cmp.Or(g.Title, k.Name), Goal: g.Goal, HowToType: g.HowToType,
			Examples: g.Examples, NotInTray: []string{},
			Options: fieldsOf(k.Options), Makers: fieldsOf(k.Generator.Options), ToMake: g.ToMake, ToPlay: g.ToPlay,
			Assignment: g.AssignmentForm, ToAudit: g.ToAudit,
			Encodings: slices.Concat([]encode.Encoding{encode.Auto}, k.Encodings, []encode.Encoding{encode.Textbook}),
			ListsAll:  k.ListsAll, OneLine: k.OneLine, Orders: g.Orders,
		}
		if g.Tiles != nil {
			entry.HasTiles, entry.HowToEnter, entry.NotInTray = true, g.Tiles.HowToEnter, g.Tiles.Replaces
		}
		if first.Paper != nil {
			c.Kinds = slices.Insert(c.Kinds, 0, entry)
		} else {
			c.Kinds = append(c.Kinds, entry)
		}
	}
	return c, nil
}

func fieldsOf(options []settings.Option) []field {
	arities := map[settings.Arity]string{
		settings.OneValue: "value", settings.Switch: "switch", settings.Repeated: "list", settings.Document: "document",
	}
	fields := []field{}
	for _, o := range options {
		if o.Label != "" {
			fields = append(fields, field{o.Name, o.Label, arities[o.Arity], append([]string{}, o.Choices...), o.Sample, o.IsCommon})
		}
	}
	return fields
}
