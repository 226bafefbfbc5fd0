"""Card play on bit masks, compiled for speed: the state of a deal, the policy that plays it out, and proofs."""
