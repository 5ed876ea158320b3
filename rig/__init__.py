"""What the tests and the benchmark both need: real programs on loopback, and a client's sums."""
