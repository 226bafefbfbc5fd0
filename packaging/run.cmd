@rem Sets up whatever is missing, then starts prefgui with these arguments.
@"%~dp0launch.cmd" run %*
