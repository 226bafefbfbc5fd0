"""Each person's exercises and progress: what is stored, the figures drawn from it, and the workers' jobs."""
