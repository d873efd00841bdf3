"""What the commands print. A command imports its part only as it runs."""
