//go:build !unix

package wholefile

import (
	"io/fs"
	"os"
)

func canStandIn(*os.File, fs.FileInfo) bool { return true }
