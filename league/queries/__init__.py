"""Every read, as plain values that the command line and the API both show."""
