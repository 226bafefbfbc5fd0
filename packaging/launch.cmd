@echo off
rem Hands its arguments to launch.py, under the first Python that is new enough.
setlocal
set python="%~dp0..\.venv\Scripts\python.exe"
if exist "%~dp0..\.venv\unfinished" goto launcher
%python% -I -S -c "" >nul 2>nul
if %errorlevel%==0 goto found

:launcher
set python=py -3
%python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel%==0 goto found
set python=python
%python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel%==0 goto found
echo prefgui: Python 3.11 or newer is needed, and none is on the PATH.>&2
exit /b 1

:found
%python% -E "%~dp0launch.py" %*
exit /b %errorlevel%
