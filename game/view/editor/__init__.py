"""Drawing the editor: the draft with its feedback, the palette, and forms."""
