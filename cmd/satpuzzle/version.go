package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/midend/compare"
	"github.com/satpuzzle/satpuzzle/sat"
)

func version() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}

// exactVersion tells builds of changed source apart by the hash of the program.
func exactVersion() string {
	if version() != "(devel)" && !strings.HasSuffix(version(), "+dirty") {
		return version()
	}
	self, _ := os.Executable() // If this fails, so does ReadFile.
	program, err := os.ReadFile(self)
	if err != nil {
		return version()
	}
	return fmt.Sprintf("%s %.4x", version(), sha256.Sum256(program))
}

func versionsOf(ctx context.Context, competitors []compare.Competitor) map[search.Solver]string {
	versions := map[search.Solver]string{compare.Self: exactVersion()}
	for _, e := range competitors {
		if command := e.Command(); command != "" {
			versions[search.Solver(command)] = child.Fingerprint(command)
		}
		if _, isAsked := versions[e.Solver]; isAsked {
			continue
		}
		versions[e.Solver] = versions[compare.Self]
		switch {
		case e.Solver.IsExternal():
			versions[e.Solver] = sat.Version(ctx, string(e.Solver))
			if told := versions[e.Solver]; told == "" || told == "unknown" {
				versions[e.Solver] = strings.TrimSpace("unknown " + child.Fingerprint(string(e.Solver)))
			}
		case !e.Solver.CountsNodes():
			versions[search.Gophersat] = sat.Version(ctx, sat.Gophersat)
		}
	}
	return versions
}
