"""Web Push: the only calls that a server makes to another host."""
