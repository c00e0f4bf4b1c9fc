package kind

// A Narrator is a Positions whose assignments are spelled in a code, such as 2@r1c1+90.
type Narrator interface {
	// InWords describes an assignment to someone who does not know that code.
	InWords(Assignment) string
}

// A CarryReader is a Positions whose textbook formula has variables for the carries on its Paper.
type CarryReader interface {
	// CarryVariables returns what each such variable states, by the variable's name.
	CarryVariables() map[string]CarryValue
}

// A CarryValue states that the Carry with a name has a value.
type CarryValue struct {
	Name  string
	Value int
}
