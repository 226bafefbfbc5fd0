"""What launch.py does to a fresh checkout: the environment, system packages and the compiled modules."""
