"""The host that runs solutions as processes, and checks of files that block until they are done."""
