"""What only some kinds of room have: tables, a daily board, a campaign."""
