@rem Sets up whatever is missing, then runs pytest on all cores with these arguments.
@"%~dp0launch.cmd" test %*
