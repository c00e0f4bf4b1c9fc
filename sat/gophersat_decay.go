package sat

import "reflect"

// stopActivityDecay sets the private field varDecay of a gophersat solver to 1, and reports
// whether the solver has that field. It is the only private field that this project writes.
//
// VSIDS adds an increment to the activity of each variable in a conflict, and then divides the
// increment by varDecay. At gophersat's 0.8 the increment outgrows any initial activity within
// about a hundred conflicts, and a branching order is forgotten. At 1 the increment stays 1.
// gophersat has no setting for this, and it is not ours to patch.
//
// The field is looked up by name and type. If an upgrade removes it, searches are still right but
// slower, and TestGophersatFollowsTheBranchingOrder fails.
func stopActivityDecay(solver any) bool {
	field := reflect.ValueOf(solver).Elem().FieldByName("varDecay")
	if field.Kind() != reflect.Float64 {
		return false
	}
	*(*float64)(field.Addr().UnsafePointer()) = 1
	return true
}
