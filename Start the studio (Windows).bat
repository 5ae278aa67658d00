@echo off
rem Double-click this to open the studio in your browser.
cd /d "%~dp0"
set "PYTHON=py -3"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && goto found
set "PYTHON=python"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && goto found
echo The studio needs Python 3.11 or later. Get it from https://www.python.org/downloads/ and try again.
pause
exit /b 1

:found
%PYTHON% scripts\start_studio.py %* || pause
