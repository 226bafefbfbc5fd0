"""The Windows downloads, built and checked on Debian with MinGW, NSIS and Wine."""
