"""What crosses the wire: commands in, views out. See docs/protocol.md."""
