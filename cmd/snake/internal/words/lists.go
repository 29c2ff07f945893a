package words

// Sentences puts whole sentences one after another. Like the other lists it
// leaves out what is empty.
func (w *Writer) Sentences(all ...Text) Text { return w.chain("{sentence} {next}", all) }

// List parts names with commas.
func (w *Writer) List(all ...Text) Text { return w.chain("{item}, {next}", all) }

// Apart sets texts side by side, with room between them.
func (w *Writer) Apart(all ...Text) Text { return w.chain("{item}   {next}", all) }

// OnLines starts a line for each text.
func (w *Writer) OnLines(all ...Text) Text { return w.chain("{line}\n{next}", all) }

func (w *Writer) chain(pair Phrase, all []Text) (whole Text) {
	for _, next := range all {
		if whole.Empty() {
			whole = next
		} else if !next.Empty() {
			whole = w.Say(pair, whole, next)
		}
	}
	return whole
}
