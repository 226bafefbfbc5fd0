"""The William Tell pattern."""
