"""Name the exit codes of the commands. A higher code is the worse result."""

EXIT_OK = 0
EXIT_FAULTS_FOUND = 1
"""The command did its job, and the thing that it examined has faults."""
EXIT_JOB_FAILED = 2
"""The command could not do its job."""
