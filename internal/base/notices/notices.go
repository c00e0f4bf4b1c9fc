// Package notices holds the licences of the code that is linked into the command and the page.
package notices

import _ "embed"

// Text names each module above its licence. A test keeps it current.
//
//go:embed notices.txt
var Text string
