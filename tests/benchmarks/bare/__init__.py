"""The yardstick for a move: the least that a DRF view must do to accept one."""
