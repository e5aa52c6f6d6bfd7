"""What an operator watches: health checks, metrics, overdue work and logs."""
