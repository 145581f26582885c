"""Every feature through every interface, timed from outside the process."""
