"""What the coach's book teaches about calls. The expert follows it wherever that costs next to nothing."""
