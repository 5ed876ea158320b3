"""A room as a value. Time and chance come in as a `Moment`, and every change returns a new room."""
